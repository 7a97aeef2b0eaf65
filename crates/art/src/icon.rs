//! The icon: four quadrants, one of them mid-turn.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, Paint, Path, PathBuilder, Pixmap, Point,
    RadialGradient, SpreadMode, Stroke, Transform,
};

fn colour(rgb: u32) -> Color {
    Color::from_rgba8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255)
}

fn flat(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn rounded_square(half: f32, corner: f32) -> Option<Path> {
    let (straight, handle) = (half - corner, half - 0.45 * corner);
    let mut path = PathBuilder::new();
    path.move_to(-straight, -half);
    for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let points = [
            (straight, -half),
            (handle, -half),
            (half, -handle),
            (half, -straight),
        ];
        let [start, a, b, end] = points.map(|(x, y)| (cos * x - sin * y, sin * x + cos * y));
        path.line_to(start.0, start.1);
        path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
    }
    path.close();
    path.finish()
}

fn marble(icon: &mut Pixmap, place: Transform, is_cross: bool) -> Option<()> {
    let [shine, body, shade, ink] = if is_cross {
        [0xfff0d0, 0xffb454, 0xb86a18, 0x6b3606]
    } else {
        [0xe0f4ff, 0x59c2ff, 0x1c74b8, 0x0a3a66]
    };
    let lamp = Point::from_xy(-4.5, -6.0);
    let stops = [(0.0, shine), (0.3, body), (1.0, shade)]
        .map(|(at, rgb)| GradientStop::new(at, colour(rgb)));
    let shader = RadialGradient::new(
        lamp,
        lamp,
        21.0,
        stops.to_vec(),
        SpreadMode::Pad,
        Transform::identity(),
    )?;
    let paint = Paint {
        shader,
        ..Paint::default()
    };
    icon.fill_path(
        &PathBuilder::from_circle(0.0, 0.0, 12.5)?,
        &paint,
        FillRule::Winding,
        place,
        None,
    );

    let mut mark = PathBuilder::new();
    if is_cross {
        for x in [-4.0, 4.0] {
            mark.move_to(x, -4.0);
            mark.line_to(-x, 4.0);
        }
    } else {
        mark.push_circle(0.0, 0.0, 4.7);
    }
    let stroke = Stroke {
        width: 2.6,
        line_cap: LineCap::Round,
        ..Stroke::default()
    };
    icon.stroke_path(&mark.finish()?, &flat(ink), &stroke, place, None);
    Some(())
}

pub fn draw(size: u32) -> Option<Pixmap> {
    let mut icon = Pixmap::new(size, size)?;
    let scale = size as f32 / 100.0;
    let centre = Transform::from_scale(scale, scale).pre_translate(50.0, 50.0);
    icon.fill_path(
        &rounded_square(48.0, 22.0)?,
        &flat(0x171b27),
        FillRule::Winding,
        centre,
        None,
    );
    for (x, y, degrees, is_cross) in [
        (-20.0, -16.0, 0.0, false),
        (-20.0, 20.0, 0.0, true),
        (16.0, 20.0, 0.0, false),
        (20.0, -20.0, 28.0, true),
    ] {
        let place = centre.pre_translate(x, y);
        let face = flat(if degrees == 0.0 { 0x353d54 } else { 0x566288 });
        icon.fill_path(
            &rounded_square(16.8, 7.0)?,
            &face,
            FillRule::Winding,
            place.pre_rotate(degrees),
            None,
        );
        marble(&mut icon, place, is_cross)?;
    }
    Some(icon)
}

/// The pixels as a window's icon takes them.
pub fn rgba(icon: &Pixmap) -> Vec<u8> {
    let pixels = icon.pixels().iter().map(|pixel| pixel.demultiply());
    pixels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        .collect()
}
