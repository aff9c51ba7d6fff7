//! Sums over sliding windows, which is what a turn does to a table of totals.
//!
//! Cut into blocks of a window's size, each window is the start of one block and the end of the one
//! before (van Herk's method). Nothing is subtracted, so even the rarest position keeps its weight.

/// Makes `cells` longer by `window - 1`, and replaces each with the sum of the `window` that end there.
pub fn spread(cells: &mut Vec<f64>, window: usize) {
    let length = cells.len() + window - 1;
    cells.resize(length.next_multiple_of(window), 0.0);
    let mut ends = vec![0.0; window];
    for start in (0..length).step_by(window).rev() {
        let (earlier, block) = cells[..start + window].split_at_mut(start);
        let (mut from_start, mut to_end) = (0.0, 0.0);
        if start == 0 {
            ends.fill(0.0);
            for cell in block.iter_mut() {
                from_start += *cell;
                *cell = from_start;
            }
        }
        // Both sums share a loop, so that neither keeps the CPU waiting.
        for ((cell, before), end) in block
            .iter_mut()
            .zip(earlier.iter().rev())
            .zip(ends.iter_mut().rev())
        {
            from_start += *cell;
            (*cell, *end) = (from_start, to_end);
            to_end += before;
        }
        add(block, &ends);
    }
    cells.truncate(length);
}

/// The same across and then down. The `rows` may differ in length.
pub fn spread_both_ways(rows: &mut Vec<Vec<f64>>, window: usize) {
    let add_row = |sums: &mut Vec<f64>, row: &[f64]| {
        sums.resize(sums.len().max(row.len()), 0.0);
        add(sums, row);
    };
    rows.resize(rows.len() + window - 1, Vec::new());
    let mut unspread = rows.len();
    for start in (0..rows.len()).step_by(window).rev() {
        // Across just before down, while these rows are in the cache.
        let needed = start.saturating_sub(window);
        rows[needed..unspread]
            .iter_mut()
            .filter(|row| !row.is_empty())
            .for_each(|row| spread(row, window));
        unspread = needed;

        let (earlier, block) = rows.split_at_mut(start);
        let length = block.len().min(window);
        for index in 1..length {
            let (before, row) = block.split_at_mut(index);
            add_row(&mut row[0], &before[index - 1]);
        }
        let mut to_end = Vec::new();
        for (index, row) in (0..window - 1).rev().zip(earlier.iter().rev()) {
            add_row(&mut to_end, row);
            if index < length {
                add_row(&mut block[index], &to_end);
            }
        }
    }
}

pub fn add(sums: &mut [f64], cells: &[f64]) {
    sums.iter_mut()
        .zip(cells)
        .for_each(|(sum, cell)| *sum += cell);
}
