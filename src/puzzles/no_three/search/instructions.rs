//! Runs a piece of the search with the processor's vector instructions.

use fearless_simd::{Level, Simd};

/// Which vector instructions to use. All of them give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(pub Level);

/// Work that is compiled once for each instruction set.
pub trait Kernel {
    type Output;

    fn run(self, simd: impl Simd) -> Self::Output;
}

impl Instructions {
    /// The best that this processor has.
    pub fn best() -> Self {
        Self(Level::new())
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        fearless_simd::dispatch!(self.0, simd => kernel.run(simd))
    }

    /// A copy takes long to compile, so of x86's four instruction sets only two get one.
    #[cfg(target_arch = "x86_64")]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(test)]
        if let Level::Fallback(scalar) = self.0 {
            return kernel.run(scalar);
        }
        match self.0.as_avx2() {
            Some(avx2) => kernel.run(avx2),
            None => kernel.run(self.0.as_sse2().expect("every x86-64 has SSE2")),
        }
    }
}
