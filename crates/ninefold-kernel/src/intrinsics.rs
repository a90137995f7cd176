//! The macros with which the vector back ends are written.

/// Implements the operators of a back end from the intrinsics of the same meaning.
macro_rules! operators {
    ($vector:ty: $($trait:ident $method:ident $intrinsic:expr),+) => {$(
        impl std::ops::$trait for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsic!($intrinsic(self.0, other.0)))
            }
        }
    )+};
}

/// Calls intrinsics that are safe on a CPU that has them.
macro_rules! intrinsic {
    ($call:expr) => {{
        #[allow(unused_unsafe)]
        // SAFETY: the vector types are private to this crate, and `Backend::run` uses each only
        // on a CPU that has its instructions. None of these intrinsics touches memory.
        unsafe {
            $call
        }
    }};
}

/// Applies an operation to two arrays lane by lane. The portable back ends use it as an intrinsic.
macro_rules! each_lane {
    ($operation:expr) => {
        |a: [_; _], b: [_; _]| std::array::from_fn(|lane| $operation(a[lane], b[lane]))
    };
}
