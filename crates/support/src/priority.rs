//! Lowering a thread's priority, so that searches do not hold up moves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// It runs only while a core has nothing else to do.
    Idle,
    /// It gets a small share of a busy core.
    Low,
}

impl Priority {
    /// For the calling thread, and for good. A refusal leaves the thread as it was.
    #[cfg(target_os = "linux")]
    pub fn apply(self) {
        // SAFETY: on Linux, 0 names the calling thread, and the parameter is valid when zeroed.
        unsafe {
            match self {
                Priority::Idle => {
                    libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed())
                }
                Priority::Low => libc::setpriority(libc::PRIO_PROCESS, 0, 10),
            };
        }
    }

    #[cfg(target_os = "macos")]
    pub fn apply(self) {
        let class = match self {
            Priority::Idle => libc::qos_class_t::QOS_CLASS_BACKGROUND,
            Priority::Low => libc::qos_class_t::QOS_CLASS_UTILITY,
        };
        // SAFETY: it takes no pointer, and changes only the calling thread.
        unsafe { libc::pthread_set_qos_class_self_np(class, 0) };
    }

    #[cfg(windows)]
    pub fn apply(self) {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetCurrentThread() -> *mut std::ffi::c_void;
            fn SetThreadPriority(thread: *mut std::ffi::c_void, priority: i32) -> i32;
        }
        // THREAD_PRIORITY_IDLE and THREAD_PRIORITY_BELOW_NORMAL.
        let priority = match self {
            Priority::Idle => -15,
            Priority::Low => -1,
        };
        // SAFETY: the calling thread's handle is always valid.
        unsafe { SetThreadPriority(GetCurrentThread(), priority) };
    }

    #[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
    pub fn apply(self) {}
}
