use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let disks: u32 = words.next().unwrap().parse().unwrap();
    let step: u128 = words.next().unwrap().parse().unwrap();

    // Disk 1 moves at the odd steps, disk 2 at twice an odd number, disk 3 at four times one.
    let disk = step.trailing_zeros() + 1;
    // That odd number is 1 at the disk's first move, 3 at its second, and so on.
    let earlier_moves = step >> disk;

    // A disk always circles one way. The largest goes from A to C, and neighbours go opposite ways.
    let circle = if (disks - disk) % 2 == 0 { ['A', 'C', 'B'] } else { ['A', 'B', 'C'] };
    let place = (earlier_moves % 3) as usize;

    println!("#{}: {}->{}", disk, circle[place], circle[(place + 1) % 3]);
    println!("{}", (1u128 << disks) - 1);
}
