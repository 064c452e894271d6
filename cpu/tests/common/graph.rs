use std::ptr::null_mut;

use amdhip_sys::*;

use super::Digits;

pub struct Graph(pub hipGraph_t);

impl Graph {
    pub fn new() -> Self {
        Self(get!(|out| hipGraphCreate(out, 0)))
    }

    /// The graph of what `work` gives to the stream.
    pub fn capture(stream: hipStream_t, work: impl FnOnce()) -> Self {
        ok!(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        work();
        Self(get!(|out| hipStreamEndCapture(stream, out)))
    }

    pub fn add_digit(
        &self,
        after: &[hipGraphNode_t],
        digits: &Digits,
        digit: i32,
    ) -> hipGraphNode_t {
        digits.with_node(digit, |node| {
            get!(|out| hipGraphAddKernelNode(out, self.0, after.as_ptr(), after.len(), node))
        })
    }

    pub fn nodes(&self) -> Vec<hipGraphNode_t> {
        let mut count = get!(|out| hipGraphGetNodes(self.0, null_mut(), out));
        let mut nodes = vec![null_mut(); count];
        ok!(hipGraphGetNodes(self.0, nodes.as_mut_ptr(), &mut count));
        nodes
    }

    pub fn types(&self) -> Vec<hipGraphNodeType> {
        self.nodes()
            .into_iter()
            .map(|node| get!(|out| hipGraphNodeGetType(node, out)))
            .collect()
    }

    pub fn edge_count(&self) -> usize {
        get!(|out| hipGraphGetEdges(self.0, null_mut(), null_mut(), out))
    }

    pub fn instantiate(&self) -> Executable {
        Executable(get!(|out| hipGraphInstantiate(
            out,
            self.0,
            null_mut(),
            null_mut(),
            0
        )))
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        let _ = status!(hipGraphDestroy(self.0));
    }
}

pub struct Executable(pub hipGraphExec_t);

impl Executable {
    /// Launches it on the null stream and waits.
    pub fn run(&self) {
        ok!(hipGraphLaunch(self.0, null_mut()), hipDeviceSynchronize());
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        let _ = status!(hipGraphExecDestroy(self.0));
    }
}
