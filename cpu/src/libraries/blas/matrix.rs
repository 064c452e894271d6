//! A matrix in the host's memory, with no gaps.

pub struct Matrix<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
    is_row_major: bool,
}

impl<T: Copy> Matrix<T> {
    /// `values` go column by column.
    pub fn new(rows: usize, columns: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), rows * columns);
        Self {
            rows,
            columns,
            values,
            is_row_major: false,
        }
    }

    pub fn shape(&self) -> [usize; 2] {
        [self.rows, self.columns]
    }

    /// The distances in [`Self::values`] to the next row and to the next column.
    pub fn steps(&self) -> [usize; 2] {
        match self.is_row_major {
            true => [self.columns, 1],
            false => [1, self.rows],
        }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The elements, column by column.
    pub fn into_values(self) -> Vec<T> {
        if !self.is_row_major {
            return self.values;
        }
        let column = |index| self.values[index..].iter().step_by(self.columns);
        (0..self.columns).flat_map(column).copied().collect()
    }

    pub fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            values: self.values,
            is_row_major: !self.is_row_major,
        }
    }

    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Matrix<U> {
        Matrix {
            rows: self.rows,
            columns: self.columns,
            values: self.values.into_iter().map(convert).collect(),
            is_row_major: self.is_row_major,
        }
    }
}
