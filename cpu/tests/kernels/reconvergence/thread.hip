// What the generated kernels share. reference.rs does the same in Rust.

struct Thread {
    unsigned random;
    // A hash of everything that the thread has learnt at warp calls.
    unsigned seen;
};

__device__ unsigned pick(Thread &t, unsigned choices) {
    t.random = t.random * 1664525 + 1013904223;
    return (t.random >> 16) % choices;
}

__device__ bool note(Thread &t, unsigned long long value) {
    t.seen = t.seen * 31 + unsigned(value) * 7 + unsigned(value >> 32) + 1;
    return t.seen >> 5 & 1;
}

struct Guard {
    Thread &t;
    __device__ Guard(Thread &t) : t(t) { note(t, __activemask()); }
    __device__ ~Guard() {
        if (pick(t, 2))
            note(t, __activemask());
    }
};

struct Count {
    unsigned left;
    __device__ Count begin() const { return *this; }
    __device__ Count end() const { return {0}; }
    __device__ unsigned operator*() const { return left; }
    __device__ void operator++() { left--; }
    __device__ bool operator!=(Count other) const { return left != other.left; }
};

template <class F> __device__ bool descend(Thread &t, unsigned depth, F call) {
    return depth ? descend(t, depth - 1, call) : call(t);
}
