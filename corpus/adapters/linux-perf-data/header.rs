//! The events and the features that the crate offers.
use crate::json::{bytes, list, seconds, Object, Value};
use crate::Result;
use linux_perf_data::linux_perf_event_reader::AttrFlags;
use linux_perf_data::{Endianness, Feature, PerfFile};

fn text(text: &str) -> Object {
    Object::default().with("text", text)
}

/// Where a feature stores a name. The crate keeps build ids and PMUs in maps,
/// and makes no claim to their order, so they are put back in the file's.
fn position(file: &PerfFile, feature: Feature, name: &[u8]) -> Option<usize> {
    let name = [name, b"\0"].concat();
    let section = file.feature_section_data(feature)?;
    section
        .windows(name.len())
        .position(|stored| stored == name)
}

fn build_ids(file: &PerfFile) -> Result<Value> {
    let mut binaries: Vec<_> = file.build_ids()?.into_values().collect();
    binaries.sort_by_key(|binary| position(file, Feature::BUILD_ID, &binary.path));
    Ok(list(binaries.iter().map(|binary| {
        let mut entry = Object::default().with("build_id", bytes(&binary.build_id));
        entry.set_text("filename", &binary.path);
        entry
    })))
}

#[cfg(feature = "current")]
fn add_newer_features(all: &mut Object, file: &PerfFile) -> Result<()> {
    if let Some(mappings) = file.pmu_mappings()? {
        let mut pmus: Vec<_> = mappings.0.into_iter().collect();
        pmus.sort_by_key(|(_, name)| position(file, Feature::PMU_MAPPINGS, name.as_bytes()));
        let pmu = |(kind, name)| Object::default().with("type", kind).with("name", name);
        let pmus = list(pmus.into_iter().map(pmu));
        all.set("pmu_mappings", Object::default().with("pmus", pmus));
    }
    if let Some(resolution) = file.clock_frequency()? {
        all.set(
            "clockid",
            Object::default().with("resolution_ns", resolution),
        );
    }
    if let Some(info) = file.compression_info()? {
        let feature = Object::default()
            .with("version", info.version)
            .with("type", info.type_)
            .with("level", info.level)
            .with("ratio", info.ratio)
            .with("mmap_len", info.mmap_len);
        all.set("compressed", feature);
    }
    if let Some(clock) = file.clock_data()? {
        let feature = Object::default()
            .with("clockid", clock.clockid)
            .with("wall_clock_ns", clock.wall_clock_ns)
            .with("clockid_ns", clock.clockid_time_ns);
        all.set("clock_data", feature);
    }
    Ok(())
}

fn features(file: &PerfFile) -> Result<Object> {
    let mut all = Object::default();
    if let Some(section) = file.feature_section_data(Feature::BUILD_ID) {
        let feature = match section.is_empty() {
            true => Object::default().with("empty", true),
            false => Object::default().with("files", build_ids(file)?),
        };
        all.set("build_id", feature);
    }
    all.set_some("hostname", file.hostname()?.map(text));
    all.set_some("osrelease", file.os_release()?.map(text));
    all.set_some("version", file.perf_version()?.map(text));
    all.set_some("arch", file.arch()?.map(text));
    if let Some(cpus) = file.nr_cpus()? {
        let feature = Object::default()
            .with("available", cpus.nr_cpus_available)
            .with("online", cpus.nr_cpus_online);
        all.set("nrcpus", feature);
    }
    all.set_some("cpudesc", file.cpu_desc()?.map(text));
    all.set_some("cpuid", file.cpu_id()?.map(text));
    if let Some(kilobytes) = file.total_mem()? {
        all.set("total_mem", Object::default().with("kilobytes", kilobytes));
    }
    if let Some(arguments) = file.cmdline()? {
        let arguments = list(arguments.into_iter().map(text));
        all.set("cmdline", Object::default().with("args", arguments));
    }
    all.set_some("stat", file.is_stats().then(Object::default));
    if let Some(range) = file.sample_time_range()? {
        let feature = Object::default()
            .with("first", seconds(range.first_sample_time))
            .with("last", seconds(range.last_sample_time));
        all.set("sample_time", feature);
    }
    #[cfg(feature = "current")]
    add_newer_features(&mut all, file)?;
    Ok(all)
}

pub fn describe(file: &PerfFile) -> Result<Object> {
    let events = file.event_attributes();
    let endian = match file.endian() {
        Endianness::LittleEndian => "little",
        Endianness::BigEndian => "big",
    };
    let abi = match events[0].attr.flags.contains(AttrFlags::SAMPLE_ID_ALL) {
        true => "sample-id",
        false => "legacy",
    };
    let events = events.iter().map(|described| {
        let mut event = Object::default();
        event.set_some("name", described.name());
        event.set("ids", list(described.ids().iter().copied()));
        #[cfg(feature = "current")]
        crate::attr::add(&mut event, &described.attr);
        event
    });
    Ok(Object::default()
        .with("type", "header")
        .with("endian", endian)
        .with("features", features(file)?)
        .with("events", list(events))
        .with("abi", abi))
}
