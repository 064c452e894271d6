//! Eight threads allocate, launch and destroy streams at random, and check every result.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::{env, thread};

use amdhip_sys::*;
use fastrand::Rng;

use crate::common::*;

const THREADS: u64 = 8;
const STEPS: usize = 2000;

/// Values on the device, and what they must be once the stream that last used them has finished.
struct Tracked {
    start: *mut c_void,
    expected: Vec<i32>,
    stream: usize,
    is_from_pool: bool,
}

struct Worker {
    random: Rng,
    add: Function,
    created: [Stream; 3],
    buffers: Vec<Tracked>,
}

impl Worker {
    const STREAMS: usize = 5;

    fn stream(&self, index: usize) -> hipStream_t {
        let [first, second, third] = &self.created;
        [first.0, second.0, third.0, null_mut(), hipStreamPerThread][index]
    }

    fn step(&mut self) {
        let stream = self.random.usize(..Self::STREAMS);
        match self.random.u8(..10) {
            0 => self.replace_stream(),
            1 | 2 if self.buffers.len() < 8 => self.allocate(stream),
            _ if self.buffers.is_empty() => self.allocate(stream),
            choice => {
                let mut buffer = self
                    .buffers
                    .swap_remove(self.random.usize(..self.buffers.len()));
                self.hand_over(&mut buffer, stream);
                match choice {
                    3 => return self.free(buffer),
                    4 => self.check(&buffer),
                    _ => self.launch(&mut buffer),
                }
                self.buffers.push(buffer);
            }
        }
    }

    /// Destroys a stream with whatever it has queued. A new one takes over its buffers.
    fn replace_stream(&mut self) {
        let index = self.random.usize(..self.created.len());
        let fresh = if self.random.bool() {
            Stream::blocking()
        } else {
            Stream::non_blocking()
        };
        let done = Event::recorded(self.stream(index));
        ok!(hipStreamWaitEvent(fresh.0, done.0, 0));
        self.created[index] = fresh;
    }

    fn allocate(&mut self, stream: usize) {
        let expected =
            Vec::from_iter((0..self.random.usize(1..2000)).map(|_| self.random.i32(-999..999)));
        let (size, handle) = (size_of_val(&expected[..]), self.stream(stream));
        let is_from_pool = self.random.bool();
        let start = if is_from_pool {
            get!(|out| hipMallocAsync(out, size, handle))
        } else {
            get!(|out| hipMalloc(out, size))
        };
        ok!(hipMemcpyHtoDAsync(
            start,
            expected.as_ptr().cast(),
            size,
            handle
        ));
        self.buffers.push(Tracked {
            start,
            expected,
            stream,
            is_from_pool,
        });
    }

    fn hand_over(&self, buffer: &mut Tracked, stream: usize) {
        let done = Event::recorded(self.stream(buffer.stream));
        ok!(hipStreamWaitEvent(self.stream(stream), done.0, 0));
        buffer.stream = stream;
    }

    fn launch(&mut self, buffer: &mut Tracked) {
        let (length, amount) = (buffer.expected.len() as u32, self.random.i32(1..100));
        let stream = self.stream(buffer.stream);
        self.add
            .launch(
                length.div_ceil(128),
                128,
                0,
                stream,
                params![buffer.start, length, amount],
            )
            .ok()
            .unwrap();
        buffer
            .expected
            .iter_mut()
            .for_each(|value| *value += amount);
    }

    fn check(&self, buffer: &Tracked) {
        let (mut seen, stream) = (vec![0; buffer.expected.len()], self.stream(buffer.stream));
        let size = size_of_val(&seen[..]);
        ok!(
            hipMemcpyDtoHAsync(seen.as_mut_ptr().cast(), buffer.start, size, stream),
            hipStreamSynchronize(stream)
        );
        assert!(seen == buffer.expected);
    }

    fn free(&mut self, mut buffer: Tracked) {
        self.check(&buffer);
        // The kernel must still find its memory.
        self.launch(&mut buffer);
        if self.random.bool() {
            // In HIP 7, `hipFree` does not wait for the work that uses a pool's memory.
            if buffer.is_from_pool {
                ok!(hipStreamSynchronize(self.stream(buffer.stream)));
            }
            ok!(hipFree(buffer.start));
        } else {
            ok!(hipFreeAsync(buffer.start, self.stream(buffer.stream)));
        }
    }
}

fn work(seed: u64) {
    let mut worker = Worker {
        random: Rng::with_seed(seed),
        add: sample(c"add"),
        created: [
            Stream::blocking(),
            Stream::non_blocking(),
            Stream::non_blocking(),
        ],
        buffers: Vec::new(),
    };
    (0..STEPS).for_each(|_| worker.step());
    while let Some(buffer) = worker.buffers.pop() {
        worker.free(buffer);
    }
}

#[test]
fn eight_threads_at_random_get_right_results() {
    let _device = exclusive();
    let seed =
        env::var("AMDHIP_TEST_SEED").map_or(1, |seed| seed.parse::<u64>().expect("a number"));
    println!("AMDHIP_TEST_SEED={seed}");
    thread::scope(|scope| {
        for thread in 0..THREADS {
            scope.spawn(move || work(seed.wrapping_mul(THREADS) + thread));
        }
    });
    ok!(hipDeviceSynchronize());
}
