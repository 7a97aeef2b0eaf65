//! A link as a QR code, for a screen that draws its own.

/// A square of modules. A reader needs a light margin of four modules round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    pub size: usize,
    /// Row by row from the top left. `true` is dark.
    pub modules: Vec<bool>,
}

/// `None` if `text` is too long for any QR code.
pub fn qr_code(text: &str) -> Option<QrCode> {
    let code = qrcode::QrCode::new(text).ok()?;
    let is_dark = |colour| colour == qrcode::Color::Dark;
    Some(QrCode {
        size: code.width(),
        modules: code.into_colors().into_iter().map(is_dark).collect(),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_is_square_and_begins_with_its_dark_finder() {
        let code = super::qr_code("http://192.0.2.1:7878/#code=K7QMX").unwrap();
        assert_eq!(code.modules.len(), code.size * code.size);
        assert!(code.modules[..7].iter().all(|&dark| dark) && !code.modules[7]);
        assert_eq!(super::qr_code(&"x".repeat(5000)), None);
    }
}
