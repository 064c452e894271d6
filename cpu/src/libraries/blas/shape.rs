//! Where the elements of one matrix or vector lie, counted from its start.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Matrix {
        rows: usize,
        columns: usize,
        leading: usize,
        triangle: Option<Triangle>,
    },
    /// With a negative increment, the first element lies last in memory.
    Vector { length: usize, increment: i64 },
}

/// The only part of a square matrix that is used.
#[derive(Clone, Copy, PartialEq)]
pub struct Triangle {
    pub is_lower: bool,
    pub has_diagonal: bool,
}

impl Shape {
    pub fn vector(length: usize) -> Self {
        let increment = 1;
        Self::Vector { length, increment }
    }

    /// A vector is one column.
    pub fn sides(self) -> [usize; 2] {
        match self {
            Self::Matrix { rows, columns, .. } => [rows, columns],
            Self::Vector { length, .. } => [length, 1],
        }
    }

    /// How many runs of adjacent elements it has.
    fn run_count(self) -> usize {
        match self {
            Self::Matrix { columns, .. } => columns,
            Self::Vector { increment: 1, .. } => 1,
            Self::Vector { length, .. } => length,
        }
    }

    /// One run: the index of its first element in the dense matrix, and its offsets in memory.
    fn run(self, index: usize) -> (usize, Range<usize>) {
        match self {
            Self::Matrix {
                rows,
                leading,
                triangle,
                ..
            } => {
                let used = triangle.map_or(0..rows, |it| match it.is_lower {
                    true => index + usize::from(!it.has_diagonal)..rows,
                    false => 0..index + usize::from(it.has_diagonal),
                });
                let top = index * leading;
                (index * rows + used.start, top + used.start..top + used.end)
            }
            Self::Vector {
                length,
                increment: 1,
            } => (0, 0..length),
            Self::Vector { length, increment } => {
                let steps = if increment < 0 {
                    length - 1 - index
                } else {
                    index
                };
                let offset = steps * increment.unsigned_abs() as usize;
                (index, offset..offset + 1)
            }
        }
    }

    pub fn runs(self) -> impl Iterator<Item = (usize, Range<usize>)> {
        (0..self.run_count()).map(move |index| self.run(index))
    }

    /// The elements from its start to its end. It is not empty.
    pub fn span(self) -> usize {
        let (count, step, last) = match self {
            Self::Matrix {
                rows,
                columns,
                leading,
                ..
            } => (columns, leading, rows),
            Self::Vector { length, increment } => (length, increment.unsigned_abs() as usize, 1),
        };
        (count - 1).saturating_mul(step).saturating_add(last)
    }
}
