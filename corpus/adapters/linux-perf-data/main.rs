//! Parses every record of a perf.data file in time order, and counts the samples.
use linux_perf_data::linux_perf_event_reader::EventRecord;
use linux_perf_data::{PerfFileReader, PerfFileRecord};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: count-samples FILE")?;
    let file = std::io::BufReader::new(std::fs::File::open(path)?);
    let mut reader = PerfFileReader::parse_file(file)?;
    let mut samples = 0u64;
    while let Some(record) = reader.record_iter.next_record(&mut reader.perf_file)? {
        if let PerfFileRecord::EventRecord { record, .. } = record {
            samples += u64::from(matches!(record.parse()?, EventRecord::Sample(_)));
        }
    }
    println!("{samples}");
    Ok(())
}
