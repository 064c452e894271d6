//! The calls that launch a kernel. They differ in how they name the kernel and in their statuses.

use std::cell::RefCell;
use std::ffi::{c_int, c_uint};
use std::sync::Arc;

use amdhip_sys::*;

use crate::engine::Shape;
use crate::ffi::{Address, In, Out, Result, Status, array, ensure, valid};
use crate::runtime::binary::function_at;
use crate::runtime::device::Device;
use crate::runtime::event::Event;
use crate::runtime::ids::{EventId, FunctionId, StreamId};
use crate::runtime::launch::{ArgumentList, Launch, is_possible, shape};
use crate::runtime::module::Function;
use crate::runtime::operation::Operation;
use crate::runtime::stream::Stream;
use crate::runtime::{capture, submit};

/// The most bytes that `hipSetupArgument` collects. AMD's devices have the same limit.
const MOST_ARGUMENT_BYTES: usize = 4096;

/// The launch configuration that `<<<...>>>` pushes for the kernel's stub to pop.
struct Configuration {
    grid: dim3,
    block: dim3,
    shared_bytes: usize,
    stream: StreamId,
    arguments: Vec<u8>,
}

thread_local! {
    static CONFIGURATIONS: RefCell<Vec<Configuration>> = const { RefCell::new(Vec::new()) };
}

/// A destructor may launch a kernel at exit, after the thread's stack of configurations has been
/// destroyed.
fn with_configurations<R>(action: impl FnOnce(&mut Vec<Configuration>) -> Option<R>) -> Result<R> {
    let result = CONFIGURATIONS.try_with(|stack| action(&mut stack.borrow_mut()));
    result.ok().flatten().ok_or(hipErrorMissingConfiguration)
}

fn by_host(host: Address, shape: Shape, params: ArgumentList) -> Result<Arc<Launch>> {
    Launch::new(host, function_at(host)?, shape, params, ArgumentList::NONE)
}

fn by_handle(
    function: FunctionId,
    shape: Shape,
    params: ArgumentList,
    extra: ArgumentList,
) -> Result<Arc<Launch>> {
    valid(is_possible(&shape))?;
    Launch::new(
        function.address(),
        Function::get(function)?,
        shape,
        params,
        extra,
    )
}

fn enqueue(stream: StreamId, launch: Result<Arc<Launch>>) -> Status {
    enqueue_between(stream, launch, EventId::NULL, EventId::NULL)
}

/// Records `start` before the launch and `stop` after it. Either may be null.
fn enqueue_between(
    stream: StreamId,
    launch: Result<Arc<Launch>>,
    start: EventId,
    stop: EventId,
) -> Status {
    let stream = Stream::get(stream)?;
    let record = |event: EventId| {
        (!event.is_null())
            .then(|| Event::get(event).map(Operation::Record))
            .transpose()
    };
    let (start, launch, stop) = (record(start)?, launch?, record(stop)?);
    if !capture::is_capturing(stream) {
        ensure(stream.device == Device::current()?, hipErrorInvalidHandle)?;
        ensure(
            stream.device == launch.function.device,
            hipErrorInvalidDevice,
        )?;
    }
    let steps = [start, Some(Operation::Launch(launch)), stop];
    steps
        .into_iter()
        .flatten()
        .try_for_each(|step| submit::enqueue(stream, step))
}

fn cooperative(shape: Shape) -> Shape {
    Shape {
        cooperative: true,
        ..shape
    }
}

/// # Safety
/// `attributes` and `count` are those of a launch configuration that the caller gave.
unsafe fn with_attributes(
    shape: Shape,
    attributes: *const hipLaunchAttribute,
    count: c_uint,
) -> Result<Shape> {
    let mut shape = shape;
    // SAFETY: passed on from this function's contract.
    for attribute in unsafe { array(attributes, count as usize) }? {
        valid(attribute.id.0 <= hipLaunchAttributeMemSyncDomain.0)?;
        if attribute.id == hipLaunchAttributeCooperative {
            // SAFETY: the attribute's id says which member the caller set.
            shape.cooperative = unsafe { attribute.val.val.cooperative } != 0;
        } else if attribute.id == hipLaunchAttributeClusterDimension {
            // SAFETY: as above.
            let cluster = unsafe { attribute.val.val.clusterDim };
            ensure(
                [cluster.x, cluster.y, cluster.z] == [1; 3],
                hipErrorNotSupported,
            )?;
        }
    }
    Ok(shape)
}

entry_points!(
    #[per_thread(hipLaunchKernel_spt)]
    fn hipLaunchKernel(
        host: Address,
        grid: dim3,
        block: dim3,
        params: ArgumentList,
        shared_bytes: usize,
        stream: StreamId,
    ) -> Status {
        valid(Stream::get(stream).is_ok())?;
        enqueue(
            stream,
            by_host(host, shape(grid, block, shared_bytes), params),
        )
    }

    fn hipExtLaunchKernel(
        host: Address,
        grid: dim3,
        block: dim3,
        params: ArgumentList,
        shared_bytes: usize,
        stream: StreamId,
        start: EventId,
        stop: EventId,
        _flags: c_int,
    ) -> Status {
        valid(Stream::get(stream).is_ok())?;
        enqueue_between(
            stream,
            by_host(host, shape(grid, block, shared_bytes), params),
            start,
            stop,
        )
    }

    #[per_thread(hipLaunchCooperativeKernel_spt)]
    fn hipLaunchCooperativeKernel(
        host: Address,
        grid: dim3,
        block: dim3,
        params: ArgumentList,
        shared_bytes: c_uint,
        stream: StreamId,
    ) -> Status {
        ensure(
            shared_bytes as usize <= Device::current()?.architecture.shared_bytes,
            hipErrorCooperativeLaunchTooLarge,
        )?;
        enqueue(
            stream,
            by_host(
                host,
                cooperative(shape(grid, block, shared_bytes as usize)),
                params,
            ),
        )
    }

    fn hipLaunchKernelExC(
        config: In<hipLaunchConfig_t>,
        host: Address,
        params: ArgumentList,
    ) -> Status {
        let config = config.get().map_err(|_| hipErrorInvalidConfiguration)?;
        let shape = shape(config.gridDim, config.blockDim, config.dynamicSmemBytes);
        // SAFETY: both come from the caller's configuration.
        let shape = unsafe { with_attributes(shape, config.attrs, config.numAttrs) }?;
        enqueue(config.stream.into(), by_host(host, shape, params))
    }

    fn hipModuleLaunchKernel(
        function: FunctionId,
        grid_x: c_uint,
        grid_y: c_uint,
        grid_z: c_uint,
        block_x: c_uint,
        block_y: c_uint,
        block_z: c_uint,
        shared_bytes: c_uint,
        stream: StreamId,
        params: ArgumentList,
        extra: ArgumentList,
    ) -> Status {
        let (grid, block) = (
            dim3::new(grid_x, grid_y, grid_z),
            dim3::new(block_x, block_y, block_z),
        );
        enqueue(
            stream,
            by_handle(
                function,
                shape(grid, block, shared_bytes as usize),
                params,
                extra,
            ),
        )
    }

    fn hipModuleLaunchCooperativeKernel(
        function: FunctionId,
        grid_x: c_uint,
        grid_y: c_uint,
        grid_z: c_uint,
        block_x: c_uint,
        block_y: c_uint,
        block_z: c_uint,
        shared_bytes: c_uint,
        stream: StreamId,
        params: ArgumentList,
    ) -> Status {
        let (grid, block) = (
            dim3::new(grid_x, grid_y, grid_z),
            dim3::new(block_x, block_y, block_z),
        );
        let shape = cooperative(shape(grid, block, shared_bytes as usize));
        enqueue(
            stream,
            by_handle(function, shape, params, ArgumentList::NONE),
        )
    }

    /// This call gives the grid's size in threads, which must be a whole number of blocks.
    fn hipExtModuleLaunchKernel(
        function: FunctionId,
        threads_x: u32,
        threads_y: u32,
        threads_z: u32,
        block_x: u32,
        block_y: u32,
        block_z: u32,
        shared_bytes: usize,
        stream: StreamId,
        params: ArgumentList,
        extra: ArgumentList,
        start: EventId,
        stop: EventId,
        _flags: u32,
    ) -> Status {
        let mut shape = shape(
            dim3::default(),
            dim3::new(block_x, block_y, block_z),
            shared_bytes,
        );
        valid(!shape.block.contains(&0))?;
        ensure(is_possible(&shape), hipErrorInvalidConfiguration)?;
        for (axis, threads) in [threads_x, threads_y, threads_z].into_iter().enumerate() {
            let block = shape.block[axis].min(threads);
            valid(threads > 0 && threads.is_multiple_of(block))?;
            (shape.grid[axis], shape.block[axis]) = (threads / block, block);
        }
        enqueue_between(
            stream,
            by_handle(function, shape, params, extra),
            start,
            stop,
        )
    }

    fn hipDrvLaunchKernelEx(
        config: In<HIP_LAUNCH_CONFIG>,
        function: FunctionId,
        params: ArgumentList,
        extra: ArgumentList,
    ) -> Status {
        let config = config.get()?;
        let grid = dim3::new(config.gridDimX, config.gridDimY, config.gridDimZ);
        let block = dim3::new(config.blockDimX, config.blockDimY, config.blockDimZ);
        let shape = shape(grid, block, config.sharedMemBytes as usize);
        // SAFETY: both come from the caller's configuration.
        let shape = unsafe { with_attributes(shape, config.attrs, config.numAttrs) }?;
        ensure(is_possible(&shape), hipErrorInvalidConfiguration)?;
        enqueue(
            config.hStream.into(),
            by_handle(function, shape, params, extra),
        )
    }

    fn __hipPushCallConfiguration(
        grid: dim3,
        block: dim3,
        shared_bytes: usize,
        stream: StreamId,
    ) -> Status {
        let configuration = Configuration {
            grid,
            block,
            shared_bytes,
            stream,
            arguments: Vec::new(),
        };
        with_configurations(|stack| {
            stack.push(configuration);
            Some(())
        })
    }

    fn __hipPopCallConfiguration(
        grid: Out<dim3>,
        block: Out<dim3>,
        shared_bytes: Out<usize>,
        stream: Out<StreamId>,
    ) -> Status {
        let configuration = with_configurations(Vec::pop)?;
        grid.set(configuration.grid)?;
        block.set(configuration.block)?;
        shared_bytes.set(configuration.shared_bytes)?;
        stream.set(configuration.stream)
    }

    fn hipConfigureCall(grid: dim3, block: dim3, shared_bytes: usize, stream: StreamId) -> Status {
        __hipPushCallConfiguration(grid, block, shared_bytes, stream)
    }

    fn hipSetupArgument(argument: Address, size: usize, offset: usize) -> Status {
        let end = offset.saturating_add(size);
        valid(end <= MOST_ARGUMENT_BYTES)?;
        // SAFETY: the caller gave `size` as the argument's size.
        let bytes = unsafe { array(argument.0.cast::<u8>(), size) }?;
        with_configurations(|stack| {
            let arguments = &mut stack.last_mut()?.arguments;
            arguments.resize(end.max(arguments.len()), 0);
            arguments[offset..end].copy_from_slice(bytes);
            Some(())
        })
    }

    fn hipLaunchByPtr(host: Address) -> Status {
        let Configuration {
            grid,
            block,
            shared_bytes,
            stream,
            mut arguments,
        } = with_configurations(Vec::pop)?;
        let mut size = arguments.len();
        let mut list = [
            HIP_LAUNCH_PARAM_BUFFER_POINTER,
            arguments.as_mut_ptr().cast(),
            HIP_LAUNCH_PARAM_BUFFER_SIZE,
            (&raw mut size).cast(),
            HIP_LAUNCH_PARAM_END,
        ];
        // SAFETY: the list is well formed, and it and its buffer live until this function returns.
        let extra = unsafe { ArgumentList::new(list.as_mut_ptr()) };
        let shape = shape(grid, block, shared_bytes);
        enqueue(
            stream,
            by_handle(function_at(host)?.id, shape, ArgumentList::NONE, extra),
        )
    }
);
