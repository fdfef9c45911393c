//! An event's attr, put together again from what the crate makes of it.
use crate::json::{flags, hex, list, Object};
use linux_perf_data::linux_perf_event_reader::*;

const SAMPLE_TYPE: &str = "ip tid time addr read callchain id cpu period stream_id raw
    branch_stack regs_user stack_user weight data_src identifier transaction regs_intr
    phys_addr aux cgroup data_page_size code_page_size weight_struct";
const READ_FORMAT: &str = "total_time_enabled total_time_running id group lost";
const BRANCH_TYPE: &str = "user kernel hv any any_call any_return ind_call abort_tx in_tx
    no_tx cond call_stack ind_jump call no_flags no_cycles type_save hw_index";
/// Bits 0 to 14; precise_ip is the next two.
const LOW_FLAGS: &str = "disabled inherit pinned exclusive exclude_user exclude_kernel
    exclude_hv exclude_idle mmap comm freq inherit_stat enable_on_exec task watermark";
/// From bit 17.
const HIGH_FLAGS: &str = "mmap_data sample_id_all exclude_host exclude_guest
    exclude_callchain_kernel exclude_callchain_user mmap2 comm_exec use_clockid context_switch
    write_backward namespaces ksymbol bpf_event aux_output cgroup text_poke build_id
    inherit_thread remove_on_exec sigtrap";

/// The crate's enums are in the order of the kernel's numbers.
fn add_type(event: &mut Object, kind: PerfEventType) {
    let on_pmu = |config: u64, pmu: PmuTypeId| config | u64::from(pmu.0) << 32;
    let (name, config) = match kind {
        PerfEventType::Hardware(id, pmu) => ("hardware".into(), on_pmu(id as u64, pmu)),
        PerfEventType::Software(id) => ("software".into(), id as u64),
        PerfEventType::Tracepoint(id) => ("tracepoint".into(), id),
        PerfEventType::HwCache(cache, access, result, pmu) => {
            let config = cache as u64 | (access as u64) << 8 | (result as u64) << 16;
            ("hw_cache".into(), on_pmu(config, pmu))
        }
        PerfEventType::Breakpoint(access, address, length) => {
            event.set("type", "breakpoint");
            event.set("bp_type", access.bits());
            event.set("config1", hex(address.0));
            event.set("config2", hex(length.0));
            return;
        }
        PerfEventType::DynamicPmu(number, config, config1, config2) => {
            event.set("config1", hex(config1));
            event.set("config2", hex(config2));
            match number {
                4 => ("raw".into(), config),
                _ => (format!("{number:#x}"), config),
            }
        }
    };
    event.set("type", name);
    event.set("config", hex(config));
}

/// The header gives sample_id_all as its "abi", not as a flag.
fn flag_names(set: AttrFlags) -> Vec<String> {
    let mut names = flags(set.bits(), LOW_FLAGS);
    match set.ip_skid_constraint() as u8 {
        0 => {}
        level => names.push(format!("precise_ip={level}")),
    }
    names.extend(flags(
        (set - AttrFlags::SAMPLE_ID_ALL).bits() >> 17,
        HIGH_FLAGS,
    ));
    names
}

pub fn add(event: &mut Object, attr: &PerfEventAttr) {
    add_type(event, attr.type_);
    let period = match attr.sampling_policy {
        SamplingPolicy::NoSampling => 0,
        SamplingPolicy::Period(period) => period.get(),
        SamplingPolicy::Frequency(frequency) => frequency,
    };
    let (WakeupPolicy::EventCount(wakeup) | WakeupPolicy::Watermark(wakeup)) = attr.wakeup_policy;
    let branches = flags(attr.branch_sample_format.bits(), BRANCH_TYPE);
    event.set("sample_period", period);
    event.set(
        "sample_type",
        list(flags(attr.sample_format.bits(), SAMPLE_TYPE)),
    );
    event.set(
        "read_format",
        list(flags(attr.read_format.bits(), READ_FORMAT)),
    );
    event.set("wakeup_events", wakeup);
    event.set("branch_sample_type", list(branches));
    event.set("sample_regs_user", hex(attr.sample_regs_user));
    event.set("sample_stack_user", attr.sample_stack_user);
    if let PerfClock::ClockId(clock) = attr.clock {
        event.set("clockid", clock as u32);
    }
    event.set("sample_regs_intr", hex(attr.sample_regs_intr));
    event.set("aux_watermark", attr.aux_watermark);
    event.set("sample_max_stack", u32::from(attr.sample_max_stack));
    event.set("aux_sample_size", attr.aux_sample_size);
    event.set("sig_data", hex(attr.sig_data));
    event.set("flags", list(flag_names(attr.flags)));
}
