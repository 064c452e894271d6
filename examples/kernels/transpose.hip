struct Shape {
    unsigned rows;
    unsigned columns;
};

extern "C" __global__ void transpose(const int *input, int *output, Shape shape) {
    unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < shape.rows && column < shape.columns) {
        output[column * shape.rows + row] = input[row * shape.columns + column];
    }
}
