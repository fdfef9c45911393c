//! Prints what the linux-perf-data crate reads, with the keys of `verify --format json`.
#[cfg(feature = "current")]
mod attr;
mod header;
mod json;
mod records;

use linux_perf_data::linux_perf_event_reader::EventRecord;
use linux_perf_data::{PerfFileReader, PerfFileRecord};
use std::fs::File;
use std::io::{BufReader, BufWriter, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Reader = PerfFileReader<BufReader<File>>;

const USAGE: &str = "usage: linux-perf-data [--header | --records | --tool-records] FILE
With no option, it counts the samples.";

fn open(path: &str) -> Result<Reader> {
    let mut file = BufReader::new(File::open(path)?);
    // The crate leaves it to its caller to tell a pipe by the size of its header.
    let size = std::io::BufRead::fill_buf(&mut file)?.get(8..16);
    if size == Some(&16u64.to_le_bytes()) || size == Some(&16u64.to_be_bytes()) {
        #[cfg(feature = "current")]
        return Ok(PerfFileReader::parse_pipe(file)?);
    }
    Ok(PerfFileReader::parse_file(file)?)
}

fn count_samples(mut reader: Reader) -> Result<u64> {
    let mut samples = 0;
    while let Some(record) = reader.record_iter.next_record(&mut reader.perf_file)? {
        if let PerfFileRecord::EventRecord { record, .. } = record {
            samples += u64::from(matches!(record.parse()?, EventRecord::Sample(_)));
        }
    }
    Ok(samples)
}

fn print_records(mut reader: Reader, out: &mut impl Write) -> Result<()> {
    while let Some(record) = reader.record_iter.next_record(&mut reader.perf_file)? {
        if let PerfFileRecord::EventRecord { attr_index, record } = record {
            let event = reader.perf_file.event_attributes()[attr_index].name();
            if let Some(line) = records::of_kernel(&record, event)? {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

fn print_tool_records(mut reader: Reader, out: &mut impl Write) -> Result<()> {
    while let Some(record) = reader.record_iter.next_record(&mut reader.perf_file)? {
        if let PerfFileRecord::UserRecord(record) = record {
            if let Some(line) = records::of_tool(&record.parse()?) {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut out = BufWriter::new(std::io::stdout());
    match arguments[..] {
        ["--version"] => writeln!(out, "{}", env!("CRATE_VERSION"))?,
        ["--header", path] => writeln!(out, "{}", header::describe(&open(path)?.perf_file)?)?,
        ["--records", path] => print_records(open(path)?, &mut out)?,
        ["--tool-records", path] => print_tool_records(open(path)?, &mut out)?,
        [path] if !path.starts_with('-') => writeln!(out, "{}", count_samples(open(path)?)?)?,
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(out.flush()?)
}
