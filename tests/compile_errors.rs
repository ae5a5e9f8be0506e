//! The errors that mistakes in a definition give, and the tokens that they point at.
//!
//! `TRYBUILD=overwrite cargo test --test compile_errors` rewrites the expected errors.

#[test]
fn mistakes_are_reported_where_they_are() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
