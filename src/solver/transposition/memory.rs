//! The table's memory: reserved whole, but paid for only as it is touched.

use std::alloc::{Layout, alloc_zeroed};

use super::slot::Slot;

/// This many empty slots, or as large a part of them as the system will give.
pub(super) fn reserve(mut count: usize) -> Box<[Slot]> {
    while count > 0 {
        if let Ok(layout) = Layout::array::<Slot>(count) {
            // Writing the zeros ourselves would touch every page: half a second a GiB.
            // SAFETY: the layout is not empty, and zero bytes are a valid slot. The box frees the
            // memory with this same layout.
            unsafe {
                let start = alloc_zeroed(layout).cast::<Slot>();
                if !start.is_null() {
                    return Box::from_raw(std::ptr::slice_from_raw_parts_mut(start, count));
                }
            }
        }
        count /= 2;
    }
    Box::default()
}

/// Asks for large pages. They spare most page faults and address translations.
pub(super) fn expect_heavy_use(slots: &mut [Slot]) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let (start, bytes) = (slots.as_mut_ptr().cast::<u8>(), size_of_val(slots));
        let skip = start.align_offset(LARGE_PAGE);
        if skip < bytes {
            // SAFETY: the range lies within the slots, and this advice changes none of their bytes.
            unsafe { libc::madvise(start.add(skip).cast(), bytes - skip, libc::MADV_HUGEPAGE) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = slots;
}

/// Starts loading a slot and its neighbours, so that the children of a node wait for memory together.
#[inline(always)]
pub(super) fn prefetch(slot: &Slot) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and never faults, and every x86-64 has the instruction.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let address = std::ptr::from_ref(slot).cast::<i8>();
        _mm_prefetch::<_MM_HINT_T0>(address);
        _mm_prefetch::<_MM_HINT_T0>(address.wrapping_add(64));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = slot;
}
