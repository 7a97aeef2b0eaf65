//! In a process of its own, since it fills the registry.

use inarow_engine::{Design, DesignError, Variant};

#[test]
fn a_full_registry_refuses_new_designs_and_keeps_the_others() {
    let numbered = |number: usize| {
        let mut design = Variant::TIC_TAC_TOE.design();
        design.name = number.to_string();
        design
    };
    let register = |number| numbered(number).variant();
    let variants: Result<Vec<_>, _> = (0..Design::MAX_REGISTERED).map(register).collect();
    let variants = variants.unwrap();
    assert_eq!(
        register(Design::MAX_REGISTERED),
        Err(DesignError::TooManyDesigns)
    );
    assert_eq!(numbered(Design::MAX_REGISTERED).registered(), None);
    for number in [0, 250, Design::MAX_REGISTERED - 1] {
        assert_eq!(register(number), Ok(variants[number]));
        assert_eq!(variants[number].name(), number.to_string());
    }
}
