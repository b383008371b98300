use std::time::Duration;

/// The user and system time that all the threads of a running process have used so far.
#[cfg(target_os = "linux")]
pub fn time_of(process_id: u32) -> Option<Duration> {
    let process = nix::unistd::Pid::from_raw(process_id.try_into().ok()?);
    Some(nix::time::clock_getcpuclockid(process).ok()?.now().ok()?.into())
}

/// Other systems need other calls; matches there go unmeasured.
#[cfg(not(target_os = "linux"))]
pub fn time_of(_process_id: u32) -> Option<Duration> {
    None
}
