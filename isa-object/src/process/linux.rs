//! The part of Linux that a small static program needs: its first stack, its heap and the standard streams.

use std::io;

use isa_core::semantics::{Memory, Service, SystemCall};

use super::memory::{Access, AddressSpace, PAGE};
use super::{Error, Options, Program};

/// Below 2 GiB, so that it suits every word size.
const STACK_END: u64 = 0x7fff_0000;
const STACK_SIZE: u64 = 8 << 20;
const STACK_START: u64 = STACK_END - STACK_SIZE;
/// Where `mmap` looks for room. A gap is left below the stack, so that an overflow faults.
const MAPPINGS: std::ops::Range<u64> = 0x2000_0000..STACK_START - (1 << 20);
/// The most that is copied at a time.
const CHUNK: u64 = 1 << 16;
const MAX_BUFFERS: u64 = 1024;

const EBADF: u16 = 9;
const ENOMEM: u16 = 12;
const EFAULT: u16 = 14;
const ENODEV: u16 = 19;
const EINVAL: u16 = 22;
const ENOSYS: u16 = 38;

const MAP_FIXED: u64 = 0x10;
const MAP_ANONYMOUS: u64 = 0x20;

const AT_NULL: u64 = 0;
const AT_PHDR: u64 = 3;
const AT_PHENT: u64 = 4;
const AT_PHNUM: u64 = 5;
const AT_PAGESZ: u64 = 6;
const AT_ENTRY: u64 = 9;
const AT_RANDOM: u64 = 25;

/// A result, or an error's number.
type Answer = Result<u64, u16>;

pub enum Outcome {
    Answer(Answer),
    Exit(u8),
    Unknown,
}

/// An address and a size.
type Buffer = (u64, u64);

pub struct Kernel {
    word_size: usize,
    is_big_endian: bool,
    heap: std::ops::Range<u64>,
    /// The search for room goes on from here, so that many mappings take linear time.
    last_mapping: u64,
}

impl Kernel {
    pub fn new(program: &Program<'_>, is_big_endian: bool) -> Self {
        Kernel { word_size: if program.is_64 { 8 } else { 4 }, is_big_endian, heap: 0..0, last_mapping: MAPPINGS.start }
    }

    /// Puts a program and its stack in memory, and gives the stack pointer. The environment is empty.
    pub fn load(&mut self, program: &Program<'_>, arguments: &[&str], memory: &mut AddressSpace) -> Result<u64, Error> {
        let end = program.map(memory)?.next_multiple_of(PAGE);
        self.heap = end..end;
        if memory.last_used(STACK_START, STACK_SIZE).is_some() {
            return Err(Error::Load(format!("it overlaps the stack, from {STACK_START:#x} to {STACK_END:#x}")));
        } else if arguments.iter().map(|it| it.len() as u64 + 9).sum::<u64>() > STACK_SIZE / 4 {
            return Err(Error::Load(format!("its arguments have more than {} bytes", STACK_SIZE / 4)));
        }
        memory.map(STACK_START, STACK_SIZE, Access::DATA)?;

        // The sixteen random bytes stay zero, so that runs repeat.
        let random = STACK_END - 16;
        let mut top = random;
        let mut words = vec![arguments.len() as u64];
        for argument in arguments {
            top -= argument.len() as u64 + 1;
            memory.fill(top, argument.as_bytes());
            words.push(top);
        }
        let ends_of_arguments_and_environment = [0, 0];
        words.extend(ends_of_arguments_and_environment);
        let auxiliary = [
            [AT_PHDR, program.headers.address],
            [AT_PHENT, program.headers.entry_size],
            [AT_PHNUM, program.headers.count],
            [AT_PAGESZ, PAGE],
            [AT_ENTRY, program.start.entry],
            [AT_RANDOM, random],
            [AT_NULL, 0],
        ];
        words.extend(auxiliary.as_flattened());
        let bytes: Vec<u8> = words.into_iter().flat_map(|word| self.bytes_of(word)).collect();
        let stack = (top - bytes.len() as u64) & !15;
        memory.fill(stack, &bytes);
        Ok(stack)
    }

    fn bytes_of(&self, word: u64) -> Vec<u8> {
        let mut bytes = word.to_le_bytes()[..self.word_size].to_vec();
        if self.is_big_endian {
            bytes.reverse();
        }
        bytes
    }

    fn word_of(&self, bytes: &[u8]) -> u64 {
        let append = |word: u64, byte: &u8| word << 8 | u64::from(*byte);
        if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    pub fn serve(
        &mut self,
        call: SystemCall,
        memory: &mut AddressSpace,
        options: &mut Options<'_>,
    ) -> io::Result<Outcome> {
        let unused_bits = 64 - 8 * self.word_size;
        let [first, second, third, fourth] = call.arguments.map(|word| word << unused_bits >> unused_bits);
        let stream = first as u32;
        Ok(Outcome::Answer(match call.service {
            Some(Service::Read) => read(stream, &[(second, third)], memory, options)?,
            Some(Service::Write) => write(stream, &[(second, third)], memory, options)?,
            Some(service @ (Service::Readv | Service::Writev)) => match self.buffers(second, third, memory) {
                Ok(buffers) if service == Service::Readv => read(stream, &buffers, memory, options)?,
                Ok(buffers) => write(stream, &buffers, memory, options)?,
                Err(number) => Err(number),
            },
            Some(Service::Exit) => return Ok(Outcome::Exit(first as u8)),
            Some(Service::Brk) => Ok(self.resize_heap(first, memory)),
            Some(Service::Mmap) => self.map(first, second, access(third), fourth, memory),
            Some(Service::Munmap | Service::Mprotect) if !first.is_multiple_of(PAGE) => Err(EINVAL),
            Some(Service::Munmap) => {
                memory.unmap(first, second);
                Ok(0)
            }
            Some(Service::Mprotect) => memory.protect(first, second, access(third)).then_some(0).ok_or(ENOMEM),
            Some(Service::Optional) => Err(ENOSYS),
            Some(Service::Done) => Ok(0),
            _ => return Ok(Outcome::Unknown),
        }))
    }

    /// Reads an array of `iovec`.
    fn buffers(&self, address: u64, count: u64, memory: &mut AddressSpace) -> Result<Vec<Buffer>, u16> {
        if count > MAX_BUFFERS {
            return Err(EINVAL);
        }
        let mut bytes = vec![0; count as usize * 2 * self.word_size];
        memory.read(address, &mut bytes).or(Err(EFAULT))?;
        let pairs = bytes.chunks(2 * self.word_size).map(|pair| pair.split_at(self.word_size));
        Ok(pairs.map(|(address, size)| (self.word_of(address), self.word_of(size))).collect())
    }

    fn map(&mut self, wanted: u64, size: u64, access: Access, flags: u64, memory: &mut AddressSpace) -> Answer {
        let is_fixed = flags & MAP_FIXED != 0;
        if flags & MAP_ANONYMOUS == 0 {
            return Err(ENODEV);
        } else if size == 0 || is_fixed && !wanted.is_multiple_of(PAGE) {
            return Err(EINVAL);
        }
        let address = if is_fixed {
            memory.unmap(wanted, size);
            wanted
        } else {
            let found = [self.last_mapping, MAPPINGS.start].into_iter().find_map(|start| room(start, size, memory));
            self.last_mapping = found.ok_or(ENOMEM)?;
            self.last_mapping
        };
        memory.map(address, size, access).or(Err(ENOMEM))?;
        Ok(address)
    }

    /// Gives the heap's end, which stays where it is if it cannot move.
    fn resize_heap(&mut self, end: u64, memory: &mut AddressSpace) -> u64 {
        let mapped_end = self.heap.end.next_multiple_of(PAGE);
        if (self.heap.start..=mapped_end).contains(&end) {
            let kept = end.next_multiple_of(PAGE);
            memory.unmap(kept, mapped_end - kept);
            self.heap.end = end;
        } else if let Some(added) = end.checked_sub(mapped_end)
            && memory.last_used(mapped_end, added).is_none()
            && memory.map(mapped_end, added, Access::DATA).is_ok()
        {
            self.heap.end = end;
        }
        self.heap.end
    }
}

/// What can be written can also be read.
fn access(protection: u64) -> Access {
    let access = Access(protection as u8 & Access::ALL.0);
    if access.0 & Access::WRITE.0 == 0 { access } else { Access(access.0 | Access::READ.0) }
}

/// The first address from `start` on with so many bytes free, among the mappings.
fn room(start: u64, size: u64, memory: &AddressSpace) -> Option<u64> {
    let mut address = start;
    while let Some(end) = memory.last_used(address, size) {
        address = end;
    }
    (address.saturating_add(size) <= MAPPINGS.end).then_some(address)
}

/// Fills no more than the first buffer that has room, since a read may be short.
fn read(stream: u32, buffers: &[Buffer], memory: &mut AddressSpace, options: &mut Options<'_>) -> io::Result<Answer> {
    if stream != 0 {
        return Ok(Err(EBADF));
    }
    let Some(&(address, size)) = buffers.iter().find(|(_, size)| *size > 0) else { return Ok(Ok(0)) };
    let mut bytes = vec![0; size.min(CHUNK) as usize];
    if !memory.allows(address, bytes.len() as u64, Access::WRITE) {
        return Ok(Err(EFAULT));
    }
    let count = options.input.read(&mut bytes)?;
    Ok(memory.write(address, &bytes[..count]).map(|()| count as u64).or(Err(EFAULT)))
}

fn write(stream: u32, buffers: &[Buffer], memory: &mut AddressSpace, options: &mut Options<'_>) -> io::Result<Answer> {
    let out = match stream {
        1 => &mut *options.output,
        2 => &mut *options.errors,
        _ => return Ok(Err(EBADF)),
    };
    if !buffers.iter().all(|&(address, size)| memory.allows(address, size, Access::READ)) {
        return Ok(Err(EFAULT));
    }
    for &(address, size) in buffers {
        for done in (0..size).step_by(CHUNK as usize) {
            let mut bytes = vec![0; (size - done).min(CHUNK) as usize];
            if memory.read(address + done, &mut bytes).is_err() {
                return Ok(Err(EFAULT));
            }
            out.write_all(&bytes)?;
        }
    }
    out.flush()?;
    Ok(Ok(buffers.iter().map(|(_, size)| size).sum()))
}
