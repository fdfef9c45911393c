//! Each field that the crate offers of a record.
use crate::json::{bytes, flags, hex, list, seconds, Object, Value};
use crate::Result;
use linux_perf_data::linux_perf_event_reader::*;
use linux_perf_data::UserRecord;

/// The kernel's records, from number 1.
const TYPES: &str = "mmap lost comm exit throttle unthrottle fork read sample mmap2 aux
    itrace_start lost_samples switch switch_cpu_wide namespaces ksymbol bpf_event cgroup
    text_poke aux_output_hw_id callchain_deferred";

const CONTEXTS: [(i64, &str); 7] = [
    (-32, "hv"),
    (-128, "kernel"),
    (-512, "user"),
    (-640, "user_deferred"),
    (-2048, "guest"),
    (-2176, "guest_kernel"),
    (-2560, "guest_user"),
];

/// What the crate makes of misc. The bits that it does not interpret are taken as stored.
fn misc(mode: CpuMode, bits: &[(&str, bool)]) -> Value {
    let mode = match mode {
        CpuMode::Kernel => Some("kernel"),
        CpuMode::User => Some("user"),
        CpuMode::Hypervisor => Some("hypervisor"),
        CpuMode::GuestKernel => Some("guest_kernel"),
        CpuMode::GuestUser => Some("guest_user"),
        _ => None,
    };
    let set = bits.iter().filter(|(_, is_set)| *is_set);
    list(mode.into_iter().chain(set.map(|(name, _)| *name)))
}

fn stored(record: &RawEventRecord, bit: u32) -> bool {
    record.misc >> bit & 1 != 0
}

/// Names, and then the bits that have none as one number.
fn with_rest(mut names: Vec<String>, rest: u32) -> Value {
    if rest != 0 {
        names.push(format!("{rest:#x}"));
    }
    list(names)
}

fn frame(address: u64) -> Value {
    match CONTEXTS
        .iter()
        .find(|(marker, _)| *marker as u64 == address)
    {
        Some((_, name)) => (*name).into(),
        None => hex(address),
    }
}

fn registers(regs: &Regs) -> Value {
    list((0..64).filter_map(|number| regs.get(number)).map(hex))
}

fn add_sample(line: &mut Object, sample: &SampleRecord, record: &RawEventRecord) {
    line.set_some("pid", sample.pid);
    line.set_some("tid", sample.tid);
    line.set_some("time", sample.timestamp.map(seconds));
    line.set_some("cpu", sample.cpu);
    line.set_some("id", sample.id);
    line.set_some("ip", sample.ip.map(hex));
    line.set_some("addr", sample.addr.map(hex));
    line.set_some("stream_id", sample.stream_id);
    line.set_some("period", sample.period);
    if let Some(chain) = sample.callchain {
        let addresses = (0..chain.len()).filter_map(|index| chain.get(index));
        line.set("callchain", list(addresses.map(frame)));
    }
    line.set_some("raw", sample.raw.map(|raw| bytes(&raw.as_slice())));
    line.set_some("regs_user", sample.user_regs.as_ref().map(registers));
    if let Some((stack, used)) = sample.user_stack {
        line.set("stack_user", bytes(&stack.as_slice()));
        line.set_some("dyn_size", (!stack.is_empty() || used != 0).then_some(used));
    }
    #[cfg(feature = "current")]
    line.set_some("regs_intr", sample.intr_regs.as_ref().map(registers));
    line.set_some("phys_addr", sample.phys_addr.map(hex));
    line.set_some("data_page_size", sample.data_page_size);
    line.set_some("code_page_size", sample.code_page_size);
    let bits = [
        ("user_data", stored(record, 11)),
        ("exact_ip", stored(record, 14)),
    ];
    line.set("misc", misc(sample.cpu_mode, &bits));
}

fn add_mmap(line: &mut Object, map: &MmapRecord, record: &RawEventRecord) {
    line.set("pid", map.pid);
    line.set("tid", map.tid);
    line.set("start", hex(map.address));
    line.set("len", hex(map.length));
    line.set("pgoff", hex(map.page_offset));
    line.set_text("filename", &map.path.as_slice());
    let bits = [
        ("parse_timeout", stored(record, 12)),
        ("data", !map.is_executable),
    ];
    line.set("misc", misc(map.cpu_mode, &bits));
}

fn add_mmap2(line: &mut Object, map: &Mmap2Record, record: &RawEventRecord) {
    line.set("pid", map.pid);
    line.set("tid", map.tid);
    line.set("start", hex(map.address));
    line.set("len", hex(map.length));
    line.set("pgoff", hex(map.page_offset));
    match &map.file_id {
        Mmap2FileId::BuildId(id) => line.set("build_id", bytes(id)),
        Mmap2FileId::InodeAndVersion(file) => {
            line.set("maj", file.major);
            line.set("min", file.minor);
            line.set("ino", hex(file.inode));
            line.set("ino_generation", hex(file.inode_generation));
        }
    }
    let protection = flags(map.protection.into(), "read write exec");
    line.set("prot", with_rest(protection, map.protection & !7));
    // Both bits together are a third kind of mapping, which has no name.
    let sharing = if map.flags & 3 == 3 { 0 } else { map.flags & 3 };
    let names = flags(sharing.into(), "shared private");
    line.set("flags", with_rest(names, map.flags & !sharing));
    line.set_text("filename", &map.path.as_slice());
    let bits = [
        ("parse_timeout", stored(record, 12)),
        ("data", stored(record, 13)),
        (
            "has_build_id",
            matches!(map.file_id, Mmap2FileId::BuildId(_)),
        ),
    ];
    line.set("misc", misc(map.cpu_mode, &bits));
}

fn add_switch(line: &mut Object, switch: ContextSwitchRecord, mode: CpuMode) {
    let (pid, tid, out, preempt) = match switch {
        ContextSwitchRecord::In { prev_pid, prev_tid } => (prev_pid, prev_tid, false, false),
        ContextSwitchRecord::Out {
            next_pid,
            next_tid,
            preempted,
        } => (next_pid, next_tid, true, preempted == TaskWasPreempted::Yes),
    };
    line.set_some("next_prev_pid", pid);
    line.set_some("next_prev_tid", tid);
    line.set("misc", misc(mode, &[("out", out), ("preempt", preempt)]));
}

fn add_body(line: &mut Object, record: &RawEventRecord) -> Result<()> {
    let mode = CpuMode::from_misc(record.misc);
    match record.parse()? {
        EventRecord::Sample(sample) => add_sample(line, &sample, record),
        EventRecord::Mmap(map) => add_mmap(line, &map, record),
        EventRecord::Mmap2(map) => add_mmap2(line, &map, record),
        EventRecord::ContextSwitch(switch) => add_switch(line, switch, mode),
        EventRecord::Comm(comm) => {
            line.set("pid", comm.pid);
            line.set("tid", comm.tid);
            line.set_text("comm", &comm.name.as_slice());
            line.set("misc", misc(mode, &[("exec", comm.is_execve)]));
        }
        EventRecord::Fork(task) | EventRecord::Exit(task) => {
            line.set("pid", task.pid);
            line.set("tid", task.tid);
            line.set("ppid", task.ppid);
            line.set("ptid", task.ptid);
            line.set("time", seconds(task.timestamp));
        }
        EventRecord::Lost(lost) => {
            line.set("id", lost.id);
            line.set("lost", lost.count);
        }
        EventRecord::Throttle(throttle) | EventRecord::Unthrottle(throttle) => {
            line.set("time", seconds(throttle.timestamp));
            line.set("id", throttle.id);
        }
        _ => {}
    }
    Ok(())
}

/// The fields of the trailer that a type of record has in its body too.
fn also_in_body(name: &str) -> &'static [&'static str] {
    match name {
        "mmap" | "mmap2" | "comm" | "read" | "itrace_start" | "namespaces" => &["pid", "tid"],
        "fork" | "exit" => &["pid", "tid", "time"],
        "throttle" | "unthrottle" => &["time", "id", "stream_id"],
        "lost" | "bpf_event" | "cgroup" => &["id"],
        _ => &[],
    }
}

fn add_common(line: &mut Object, record: &RawEventRecord, name: &str) -> Result<()> {
    let common = record.common_data()?;
    let key = |field: &str| match also_in_body(name).contains(&field) {
        true => format!("sample_id.{field}"),
        false => field.to_string(),
    };
    // The crate has one id, which is the identifier if that is stored.
    let id = match record
        .parse_info
        .sample_format
        .contains(SampleFormat::IDENTIFIER)
    {
        true => "identifier".to_string(),
        false => key("id"),
    };
    line.set_some(&key("pid"), common.pid);
    line.set_some(&key("tid"), common.tid);
    line.set_some(&key("time"), common.timestamp.map(seconds));
    line.set_some(&key("time"), record.timestamp().map(seconds));
    line.set_some(&id, common.id);
    line.set_some(&id, record.id());
    line.set_some(&key("stream_id"), common.stream_id);
    line.set_some("cpu", common.cpu);
    Ok(())
}

/// Returns None for a type that Linux does not have.
pub fn of_kernel(record: &RawEventRecord, event: Option<&str>) -> Result<Option<Object>> {
    let mut numbered = TYPES.split_whitespace().zip(1..);
    let Some((name, _)) = numbered.find(|(_, number)| *number == record.record_type.0) else {
        return Ok(None);
    };
    let mut line = Object::default().with("type", name);
    line.set_some("event", event);
    add_common(&mut line, record, name)?;
    add_body(&mut line, record)?;
    Ok(Some(line.with("size", record.data.len() as u32 + 8)))
}

/// Returns None for a record of perf's own that the crate leaves as bytes.
pub fn of_tool(record: &UserRecord) -> Option<Object> {
    let mut line = Object::default();
    match record {
        UserRecord::ThreadMap(map) => {
            let threads = map.iter().map(|entry| {
                let mut thread = Object::default().with("pid", (entry.tid as i64).to_string());
                thread.set_text("comm", &entry.name.as_slice());
                thread
            });
            line.set("type", "thread_map");
            line.set("threads", list(threads));
        }
        #[cfg(feature = "current")]
        UserRecord::Auxtrace(trace) => {
            line.set("type", "auxtrace");
            line.set("tid", trace.tid);
            line.set("cpu", trace.cpu);
            line.set("aux_offset", hex(trace.offset));
            line.set("reference", hex(trace.reference));
            line.set("idx", trace.index);
            line.set("data", bytes(&trace.aux_data.as_slice()));
        }
        _ => return None,
    }
    Some(line)
}
