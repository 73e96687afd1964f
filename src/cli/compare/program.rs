//! Running the user's program within its limits, and leaving nothing of it behind.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use scoresheet::compare::{Answer, Failure, Trial};
use signal_hook::consts::TERM_SIGNALS;

use super::Compare;

/// How long to wait for output before looking at the clock, the program and the signals again.
const POLL: Duration = Duration::from_millis(10);
/// A program that has closed its output is about to end, so it is looked at more often.
const POLL_AT_END: Duration = Duration::from_micros(200);
/// How long the last output may take to arrive. Only a process that has left the group takes it all.
const LAST_OUTPUT: Duration = Duration::from_secs(1);
/// How much of the end of standard error is kept: enough for a stack trace.
const ERROR_BYTES: usize = 4 << 10;

pub(super) struct Program<'a> {
    args: &'a Compare,
    /// The signal that has asked this process to end, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether the last run is over, so that a signal may end this process at once.
    is_done: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// From here on, Ctrl+C and its like end the run, and wait for [`pass_on_signal`](Self::pass_on_signal).
    pub(super) fn new(args: &'a Compare) -> io::Result<Self> {
        let (signal, is_done) = (Arc::default(), Arc::default());
        let signals = TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain([&signal_hook::consts::SIGHUP]);
        for &number in signals {
            signal_hook::flag::register_conditional_default(number, Arc::clone(&is_done))?;
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { args, signal, is_done })
    }

    /// Ends this process as the signal would have, if one has come or comes later.
    pub(super) fn pass_on_signal(&self) {
        self.is_done.store(true, Ordering::SeqCst);
        if let signal @ 1.. = self.signal.load(Ordering::SeqCst) {
            // If that fails, the interrupted run is reported as an error.
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }

    pub(super) fn run(&self, trial: Trial<'_>) -> io::Result<Answer> {
        let (mut running, mut capture) = self.start(trial)?;
        let started = Instant::now();
        let failure = loop {
            if self.signal.load(Ordering::Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            } else if capture.is_full() {
                break None;
            } else if let Some(status) = running.0.try_wait()? {
                break (!status.success()).then(|| Failure::Crash(status.to_string()));
            } else if started.elapsed() > self.args.timeout {
                break Some(Failure::TimeOut);
            } else if !capture.receive() {
                thread::sleep(POLL_AT_END);
            }
        };
        drop(running);
        let ended = Instant::now();
        while !capture.is_full() && capture.receive() && ended.elapsed() < LAST_OUTPUT {}
        Ok(capture.answer(failure))
    }

    fn start(&self, trial: Trial<'_>) -> io::Result<(Running, Capture)> {
        // Unlike a pipe, a file cannot keep us waiting for a program that never reads it.
        let mut input = tempfile::tempfile().map_err(|error| {
            io::Error::other(format!("no temporary file can be made for its input: {error}"))
        })?;
        input.write_all(trial.sheet.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.args.program[0]);
        command.args(&self.args.program[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = Running(command.spawn()?);

        let (sender, chunks) = sync_channel(1);
        forward(running.0.stdout.take().expect("it is piped"), Chunk::Output, sender.clone())?;
        forward(running.0.stderr.take().expect("it is piped"), Chunk::Errors, sender)?;
        let limit = trial.expected.len().saturating_add(self.args.max_output);
        Ok((running, Capture { chunks, output: Vec::new(), errors: Vec::new(), limit }))
    }
}

/// A program that is killed when this is dropped. On Unix, so is all that it started.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Reads a pipe on a thread of its own, until it closes or nobody is listening.
fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let reader = move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(reader).map(drop)
}

/// What a program has printed so far.
struct Capture {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
    limit: usize,
}

impl Capture {
    /// Waits a moment for more, and says whether a pipe is still open.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_BYTES));
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }

    fn is_full(&self) -> bool {
        self.output.len() > self.limit
    }

    fn answer(mut self, failure: Option<Failure>) -> Answer {
        let failure = if self.is_full() { Some(Failure::EndlessOutput) } else { failure };
        self.output.truncate(self.limit);
        let mut answer = Answer::from(String::from_utf8_lossy(&self.output).into_owned());
        (answer.failure, answer.errors) = (failure, String::from_utf8_lossy(&self.errors).into_owned());
        answer
    }
}
