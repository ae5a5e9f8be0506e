//! What AMDGPU's operations do when they run.

mod declarations;
mod kernels;
mod matrices;
mod state;
mod values;
