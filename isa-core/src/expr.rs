//! Integer expressions with the rules of GNU as.
