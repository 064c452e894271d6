//! The handle types of the runtime's objects. They are here so that a lower layer can name an
//! object of a higher one.

use std::ffi::c_void;

use amdhip_sys::*;

use super::handle::Handle;

pub type BinaryId = Handle<*mut *mut c_void>;
pub type CaptureId = Handle<()>;
pub type ContextId = Handle<hipCtx_t>;
pub type EventId = Handle<hipEvent_t>;
pub type ExecutableId = Handle<hipGraphExec_t>;
pub type FunctionId = Handle<hipFunction_t>;
pub type GraphId = Handle<hipGraph_t>;
pub type ModuleId = Handle<hipModule_t>;
pub type NodeId = Handle<hipGraphNode_t>;
pub type PoolId = Handle<hipMemPool_t>;
pub type StreamId = Handle<hipStream_t>;
