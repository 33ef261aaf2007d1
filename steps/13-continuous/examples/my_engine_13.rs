//! 你自己的引擎，第 13 章：固定的形状，和穿不过它们的子弹。

use macroquad::prelude::*;

const DT: f32 = 1.0 / 60.0; // 步长（s）
const PIXELS_PER_METRE: f32 = 100.0;

/// 墙面上的一点，和指向空地的法线。
type Wall = (Vec2, Vec2);

/// 默认的窗口是 8 m × 6 m。
const WALLS: [Wall; 4] = [
    (vec2(0.0, 0.0), Vec2::X),
    (vec2(8.0, 6.0), Vec2::NEG_X),
    (vec2(0.0, 0.0), Vec2::Y),
    (vec2(8.0, 6.0), Vec2::NEG_Y),
];

const GRAVITY: Vec2 = vec2(0.0, -9.8); // m/s²

#[derive(Default)]
struct Body {
    position: Vec2,      // 质心（m）
    velocity: Vec2,      // m/s
    angle: f32,          // rad
    spin: f32,           // 角速度 ω（rad/s）
    mass: f32,           // kg
    inertia: f32,        // 转动惯量（kg·m²）
    restitution: f32,    // 恢复系数 e
    friction: f32,       // 摩擦系数 μ
    radius: f32,         // m；多边形是 0
    vertices: Vec<Vec2>, // 从质心量起，逆时针；圆没有顶点
    shift: Vec2,         // 这一步里已经走过的位移（m）
    turn: f32,           // 这一步里已经转过的角度（rad）
}

fn disc(position: Vec2, radius: f32, mass: f32) -> Body {
    Body {
        position,
        radius,
        mass,
        inertia: 0.5 * mass * radius * radius,
        restitution: 0.2,
        friction: 0.5,
        ..Body::default()
    }
}

/// `vertices` 从质心量起，逆时针。转动惯量是式（8.6）。
fn polygon(position: Vec2, vertices: Vec<Vec2>, mass: f32) -> Body {
    let (mut area, mut second_moment) = (0.0, 0.0);
    for (i, &u) in vertices.iter().enumerate() {
        let w = vertices[(i + 1) % vertices.len()];
        let triangle = u.perp_dot(w) / 2.0;
        area += triangle;
        second_moment += triangle * (u.dot(u) + u.dot(w) + w.dot(w)) / 6.0;
    }
    Body {
        inertia: mass / area * second_moment,
        vertices,
        ..disc(position, 0.0, mass)
    }
}

fn rectangle(position: Vec2, width: f32, height: f32) -> Body {
    let (x, y) = (width / 2.0, height / 2.0);
    let vertices = vec![vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y)];
    polygon(position, vertices, 4.0 * width * height)
}

// ANCHOR: fixed
/// 质量和转动惯量是无穷大，冲量就推不动它。
fn fixed(body: Body) -> Body {
    Body {
        mass: f32::INFINITY,
        inertia: f32::INFINITY,
        ..body
    }
}

fn can_move(body: &Body) -> bool {
    body.mass.is_finite()
}
// ANCHOR_END: fixed

// ANCHOR: scene
/// 两颗 150 m/s 的子弹：一颗打向固定的薄板，一颗打向挂着的薄板。
fn initial_bodies() -> Vec<Body> {
    let bullet = |y| Body {
        velocity: vec2(150.0, 0.0),
        ..disc(vec2(0.5, y), 0.08, 0.02)
    };
    let plate = |y| rectangle(vec2(5.0, y), 0.1, 2.0);
    vec![plate(4.0), fixed(plate(1.0)), bullet(1.5), bullet(3.7)]
}

fn initial_joints() -> Vec<Joint> {
    vec![joint(None, 0, [vec2(5.0, 5.0), Vec2::Y], Rule::Hinge)]
}
// ANCHOR_END: scene

/// 隔着不到这么宽（m）的缝也算接触。否则物体稍一抬起，记着的冲量就丢了。
const MARGIN: f32 = 0.02;

#[derive(Clone, Copy, Default)]
struct Contact {
    a: Option<usize>, // A 的下标；墙是 `None`
    b: usize,
    point: Vec2,
    normal: Vec2,   // 从 A 指向 B
    depth: f32,     // m；负数是缝隙
    id: [usize; 2], // 特征编号：挨着 A、B 的第几个顶点
    j: f32,         // 累积的法向冲量（N·s）
    j_t: f32,       // 累积的切向冲量（N·s）
}

/// `on_b` 是 B 的表面上陷进 A 里 `depth` 的那一点。双方是谁，由 `find_contacts` 填写。
fn touch(on_b: Vec2, normal: Vec2, depth: f32, id: [usize; 2]) -> Contact {
    Contact {
        point: on_b + normal * depth / 2.0,
        normal,
        depth,
        id,
        ..Contact::default()
    }
}

/// 交换 A 和 B 的角色。
fn swapped(mut contacts: Vec<Contact>) -> Vec<Contact> {
    for c in &mut contacts {
        c.normal = -c.normal;
        c.id.reverse();
    }
    contacts
}

struct Edge {
    start: Vec2,
    end: Vec2,
    normal: Vec2, // 朝外
}

/// 多边形此刻在世界里的各条边。
fn edges(body: &Body) -> Vec<Edge> {
    let (count, rotation) = (body.vertices.len(), Vec2::from_angle(body.angle));
    let corner = |i: usize| body.position + rotation.rotate(body.vertices[i % count]);
    let edge = |i| {
        let (start, end) = (corner(i), corner(i + 1));
        let normal = (start - end).perp().normalize();
        Edge { start, end, normal }
    };
    (0..count).map(edge).collect()
}

/// `point` 在这条边外面多远，式（8.1）。
fn height(edge: &Edge, point: Vec2) -> f32 {
    (point - edge.start).dot(edge.normal)
}

/// 得分最高的边：它的下标和得分。
fn best_edge(edges: &[Edge], score: impl Fn(&Edge) -> f32) -> (usize, f32) {
    let scores = edges.iter().map(score).enumerate();
    scores
        .max_by(|x, y| x.1.total_cmp(&y.1))
        .expect("至少有三条边")
}

fn polygon_polygon(a: &[Edge], b: &[Edge]) -> Vec<Contact> {
    // 一条边的间隔，式（8.9）。
    let separation = |edge: &Edge, other: &[Edge]| {
        let heights = other.iter().map(|e| height(edge, e.start));
        heights.fold(f32::INFINITY, f32::min)
    };
    let (i, separation_a) = best_edge(a, |edge| separation(edge, b));
    let (k, separation_b) = best_edge(b, |edge| separation(edge, a));
    if separation_a.max(separation_b) > MARGIN {
        Vec::new()
    } else if separation_b > separation_a + 5e-4 {
        // B 的轴要明显更好才选它，参考边才不会来回换。
        swapped(clip_to_edge(b, k, a))
    } else {
        clip_to_edge(a, i, b)
    }
}

/// 以 `a` 的第 `i` 条边为参考边，把 `b` 的入射边剪到它的宽度以内，式（8.11）。
fn clip_to_edge(a: &[Edge], i: usize, b: &[Edge]) -> Vec<Contact> {
    let (reference, normal) = (&a[i], a[i].normal);
    let (k, _) = best_edge(b, |edge| -edge.normal.dot(normal));
    let (mut p, mut q) = (b[k].start, b[k].end);
    let along = normal.perp();
    for (corner, outward) in [(reference.start, -along), (reference.end, along)] {
        let (out_p, out_q) = ((p - corner).dot(outward), (q - corner).dot(outward));
        match (out_p > 0.0, out_q > 0.0) {
            (true, true) => return Vec::new(),
            (true, false) => p = p.lerp(q, out_p / (out_p - out_q)),
            (false, true) => q = p.lerp(q, out_p / (out_p - out_q)),
            (false, false) => {}
        }
    }
    vec![
        touch(p, normal, -height(reference, p), [(i + 1) % a.len(), k]),
        touch(q, normal, -height(reference, q), [i, (k + 1) % b.len()]),
    ]
}

fn polygon_disc(a: &[Edge], b: &Body) -> Vec<Contact> {
    let (i, outside) = best_edge(a, |edge| height(edge, b.position));
    if outside <= 0.0 {
        return against_disc(b, a[i].normal, outside);
    }
    // 圆心在外面：最近的是这条边上的一点，也可能正好是它的一端。
    let along = a[i].end - a[i].start;
    let share = (b.position - a[i].start).dot(along) / along.length_squared();
    let offset = b.position - (a[i].start + share.clamp(0.0, 1.0) * along);
    against_disc(b, offset.normalize_or(a[i].normal), offset.length())
}

/// B 是圆盘，它的圆心在 A 的表面外面 `distance` 处。
fn against_disc(b: &Body, normal: Vec2, distance: f32) -> Vec<Contact> {
    let on_b = b.position - b.radius * normal;
    vec![touch(on_b, normal, b.radius - distance, [0, 0])]
}

fn find_contacts(bodies: &[Body], walls: &[Wall]) -> Vec<Contact> {
    let outlines: Vec<_> = bodies.iter().map(edges).collect();
    let mut contacts = Vec::new();
    for (b, body) in bodies.iter().enumerate() {
        let mut add = |a, found: Vec<Contact>| {
            let touching = found.into_iter().filter(|c| c.depth >= -MARGIN);
            contacts.extend(touching.map(|c| Contact { a, b, ..c }));
        };
        // ANCHOR: fixed_and_walls
        let walls = if can_move(body) { walls } else { &[] };
        // ANCHOR_END: fixed_and_walls
        for (w, &(point, normal)) in walls.iter().enumerate() {
            let above = |p: Vec2| (p - point).dot(normal);
            let corner = |(k, e): (usize, &Edge)| touch(e.start, normal, -above(e.start), [w, k]);
            match &outlines[b][..] {
                [] => add(None, against_disc(body, normal, above(body.position))),
                edges => add(None, edges.iter().enumerate().map(corner).collect()),
            }
        }
        for (a, other) in bodies[..b].iter().enumerate() {
            // ANCHOR: both_fixed
            if !can_move(body) && !can_move(other) {
                continue;
            }
            // ANCHOR_END: both_fixed
            let offset = body.position - other.position;
            let found = match (&outlines[a][..], &outlines[b][..]) {
                ([], []) => {
                    let heading = (body.velocity - other.velocity).normalize_or_zero();
                    if offset.perp_dot(heading).abs() > body.radius + other.radius {
                        continue;
                    }
                    let normal = offset.normalize_or(Vec2::X);
                    against_disc(body, normal, offset.length() - other.radius)
                }
                (edges, []) => polygon_disc(edges, body),
                ([], edges) => swapped(polygon_disc(edges, other)),
                (edges_a, edges_b) => polygon_polygon(edges_a, edges_b),
            };
            add(Some(a), found);
        }
    }
    contacts
}

/// 来历相同的接触，接着用上一步的冲量。
fn inherit(contacts: &mut [Contact], old: &[Contact]) {
    for c in contacts {
        if let Some(same) = old.iter().find(|o| (o.a, o.b, o.id) == (c.a, c.b, c.id)) {
            (c.j, c.j_t) = (same.j, same.j_t);
        }
    }
}

/// 接触的双方：下标，和它得到的冲量的正负号。墙不会动，所以不在其中。
fn sides(c: &Contact) -> impl Iterator<Item = (usize, f32)> {
    c.a.map(|a| (a, -1.0)).into_iter().chain([(c.b, 1.0)])
}

/// 双方的系数取较小的那个；碰的是墙，就用物体自己的。
fn coefficient(bodies: &[Body], c: &Contact, of: fn(&Body) -> f32) -> f32 {
    of(&bodies[c.a.unwrap_or(c.b)]).min(of(&bodies[c.b]))
}

/// 接触点沿 `direction` 的相对速度，式（7.11）。
fn speed(bodies: &[Body], c: &Contact, direction: Vec2) -> f32 {
    let velocity_at = |body: &Body| body.velocity + body.spin * (c.point - body.position).perp();
    let terms = sides(c).map(|(i, sign)| sign * velocity_at(&bodies[i]));
    terms.sum::<Vec2>().dot(direction)
}

/// 沿 `direction` 的有效质量，式（7.13）。
fn effective_mass(bodies: &[Body], c: &Contact, direction: Vec2) -> f32 {
    let give = |body: &Body| {
        let arm = (c.point - body.position).perp_dot(direction);
        1.0 / body.mass + arm * arm / body.inertia
    };
    1.0 / sides(c).map(|(i, _)| give(&bodies[i])).sum::<f32>()
}

/// B 得到 `impulse`，A 得到它的反向量，式（7.12）。
fn apply_impulse(bodies: &mut [Body], c: &Contact, impulse: Vec2) {
    for (i, sign) in sides(c) {
        let body = &mut bodies[i];
        body.velocity += sign * impulse / body.mass;
        body.spin += sign * (c.point - body.position).perp_dot(impulse) / body.inertia;
    }
}

/// 修正累积的冲量，式（10.11）：`wanted` 是目标速度，`scale` 是 σ。
fn refine(bodies: &mut [Body], c: &mut Contact, wanted: f32, scale: f32) {
    let (n, t) = (c.normal, c.normal.perp());
    let j = c.j + effective_mass(bodies, c, n) * (wanted - speed(bodies, c, n));
    let j = (scale * j).max(0.0);
    apply_impulse(bodies, c, (j - c.j) * n);

    let limit = coefficient(bodies, c, |body| body.friction) * j;
    let j_t = c.j_t - effective_mass(bodies, c, t) * speed(bodies, c, t);
    let j_t = j_t.min(limit).max(-limit);
    apply_impulse(bodies, c, (j_t - c.j_t) * t);
    (c.j, c.j_t) = (j, j_t);
}

/// 让撞上来的弹开。同一个流形的两个点用中点代替，平着落地的箱子才不会转起来。
fn bounce_all(bodies: &mut [Body], contacts: &[Contact], dt: f32) {
    for points in contacts.chunk_by(|p, q| (p.a, p.b, p.normal) == (q.a, q.b, q.normal)) {
        // 子步会提前刹住快要碰上的点，所以这里多看一步，才抢得到前面。
        let arrives = |c: &&Contact| c.depth >= speed(bodies, c, c.normal) * 2.0 * dt;
        let mut arriving = points.iter().filter(arrives);
        let Some(&first) = arriving.next() else {
            continue;
        };
        let mut middle = first;
        middle.point = (first.point + arriving.next().unwrap_or(&first).point) / 2.0;
        let e = coefficient(bodies, &middle, |body| body.restitution);
        let v_n = speed(bodies, &middle, middle.normal);
        // 已经用着力的接触是搁在上面，而不是撞上去。
        if e > 0.0 && v_n < 0.0 && points.iter().all(|c| c.j == 0.0) {
            refine(bodies, &mut middle, -e * v_n, 1.0);
        }
    }
}

/// 有重叠的接触是一根弹簧，式（10.12）；还隔着缝的是硬的，只许走完这条缝。
fn solve(bodies: &mut [Body], contacts: &mut [Contact], h: f32) {
    let (zeta, omega) = (10.0, std::f32::consts::TAU * f32::min(60.0, 0.125 / h));
    let eta = omega / (2.0 * zeta + omega * h);
    let chi = omega * h * (2.0 * zeta + omega * h);
    for c in contacts {
        if c.depth > 0.0 {
            refine(bodies, c, (eta * c.depth).min(3.0), chi / (1.0 + chi));
        } else {
            refine(bodies, c, c.depth / h, 1.0);
        }
    }
}

#[derive(Clone, Copy)]
enum Rule {
    Hinge,
    Rod(f32),        // 长度（m）
    Rope(f32),       // 最大的长度（m）
    Lower(f32),      // θ_B − θ_A 的下限（rad）
    Upper(f32),      // 上限
    Motor(f32, f32), // ω_B − ω_A 的目标（rad/s），最大的力矩（N·m）
}

struct Joint {
    a: Option<usize>, // A 的下标；地面是 `None`
    b: usize,
    anchors: [Vec2; 2], // 从各自的质心量起，角度为 0 时的坐标；地面上的是世界坐标
    rule: Rule,
    j: Vec2, // 一个子步里累积的冲量；只有铰链用到 y
}

fn joint(a: Option<usize>, b: usize, anchors: [Vec2; 2], rule: Rule) -> Joint {
    Joint {
        a,
        b,
        anchors,
        rule,
        j: Vec2::ZERO,
    }
}

/// 一个锚点此刻的臂，和它在世界里的位置。
fn anchor(bodies: &[Body], index: Option<usize>, local: Vec2) -> (Vec2, Vec2) {
    let Some(body) = index.map(|i| &bodies[i]) else {
        return (Vec2::ZERO, local);
    };
    let arm = Vec2::from_angle(body.angle + body.turn).rotate(local);
    (arm, body.position + body.shift + arm)
}

/// 一行约束：它的值 C，和雅可比矩阵里每个物体的（下标，v 的系数，ω 的系数）。
struct Row {
    value: f32,
    terms: Vec<(usize, Vec2, f32)>,
}

/// 按此刻的位置列出一个关节的各行。不等式都写成 C ≥ 0。
fn rows(bodies: &[Body], joint: &Joint) -> Vec<Row> {
    let (r_a, on_a) = anchor(bodies, joint.a, joint.anchors[0]);
    let (r_b, on_b) = anchor(bodies, Some(joint.b), joint.anchors[1]);
    let row = |value, n: Vec2, b_a: f32, b_b: f32| {
        let mut terms = vec![(joint.b, n, b_b)];
        terms.extend(joint.a.map(|a| (a, -n, -b_a)));
        Row { value, terms }
    };
    let along = |value, n: Vec2| row(value, n, r_a.perp_dot(n), r_b.perp_dot(n));
    let turning = |value, sign| row(value, Vec2::ZERO, sign, sign);

    let d = on_b - on_a;
    let angle_of = |i: usize| bodies[i].angle + bodies[i].turn;
    let angle = angle_of(joint.b) - joint.a.map_or(0.0, angle_of);
    match joint.rule {
        Rule::Hinge => vec![along(d.x, Vec2::X), along(d.y, Vec2::Y)],
        Rule::Rod(length) => vec![along(d.length() - length, d.normalize_or(Vec2::X))],
        Rule::Rope(length) => vec![along(length - d.length(), -d.normalize_or(Vec2::X))],
        Rule::Lower(lower) => vec![turning(angle - lower, 1.0)],
        Rule::Upper(upper) => vec![turning(upper - angle, -1.0)],
        Rule::Motor(..) => vec![turning(0.0, 1.0)],
    }
}

/// C 的变化率。
fn rate(bodies: &[Body], row: &Row) -> f32 {
    let term = |&(i, n, b): &(usize, Vec2, f32)| n.dot(bodies[i].velocity) + b * bodies[i].spin;
    row.terms.iter().map(term).sum()
}

/// 沿 `q` 施加一份冲量，`p` 的变化率改变多少。两行属于同一个关节。
fn response(bodies: &[Body], p: &Row, q: &Row) -> f32 {
    let mut sum = 0.0;
    for (&(i, n_p, b_p), &(_, n_q, b_q)) in p.terms.iter().zip(&q.terms) {
        sum += n_p.dot(n_q) / bodies[i].mass + b_p * b_q / bodies[i].inertia;
    }
    sum
}

/// 沿第一行施加 `j.x`；有第二行的话，沿它施加 `j.y`。
fn push(bodies: &mut [Body], rows: &[Row], j: Vec2) {
    for (row, j) in rows.iter().zip(j.to_array()) {
        for &(i, n, b) in &row.terms {
            bodies[i].velocity += j * n / bodies[i].mass;
            bodies[i].spin += j * b / bodies[i].inertia;
        }
    }
}

/// 修正一个关节累积的冲量。`eta` 和 `sigma` 是软约束的 η 和 σ。
fn refine_joint(bodies: &mut [Body], joint: &mut Joint, (eta, sigma): (f32, f32), h: f32) {
    let rows = rows(bodies, joint);
    let (row, old) = (&rows[0], joint.j);
    let k = response(bodies, row, row);
    // 要让这一行的变化率等于 `wanted`，总共该用多大的冲量。
    let total = |wanted: f32| old.x + (wanted - rate(bodies, row)) / k;
    joint.j = match joint.rule {
        Rule::Hinge => {
            let (x, y) = (row, &rows[1]);
            let (k_xy, k_yy) = (response(bodies, x, y), response(bodies, y, y));
            let mass = mat2(vec2(k, k_xy), vec2(k_xy, k_yy)).inverse();
            let lack = |row: &Row| -eta * row.value - rate(bodies, row);
            sigma * (old + mass * vec2(lack(x), lack(y)))
        }
        Rule::Rod(_) => Vec2::X * sigma * total(-eta * row.value),
        Rule::Motor(speed, torque) => Vec2::X * total(speed).clamp(-torque * h, torque * h),
        // 绳子和限位与接触一样：还没有到，只许走完剩下的一段；越过了，就是弹簧。
        _ if row.value > 0.0 => Vec2::X * total(-row.value / h).max(0.0),
        _ => Vec2::X * (sigma * total(-eta * row.value)).max(0.0),
    };
    push(bodies, &rows, joint.j - old);
}

fn substep(
    bodies: &mut [Body],
    contacts: &mut [Contact],
    joints: &mut [Joint],
    gravity: Vec2,
    h: f32,
) {
    // 1. 加速。
    // ANCHOR: gravity
    for body in bodies.iter_mut().filter(|body| can_move(body)) {
        body.velocity += gravity * h;
    }
    // ANCHOR_END: gravity
    // 2. 热启动。
    for joint in joints.iter() {
        push(bodies, &rows(bodies, joint), joint.j);
    }
    for c in contacts.iter() {
        apply_impulse(bodies, c, c.j * c.normal + c.j_t * c.normal.perp());
    }
    // 3. 修正一遍。
    for joint in joints.iter_mut() {
        refine_joint(bodies, joint, (0.2 / h, 1.0 / 1.2), h);
    }
    solve(bodies, contacts, h);
    // 4. 移动。
    for body in bodies.iter_mut() {
        body.shift += body.velocity * h;
        body.turn += body.spin * h;
    }
    for c in contacts.iter_mut() {
        c.depth -= speed(bodies, c, c.normal) * h;
    }
    // 5. 松弛。
    for joint in joints.iter_mut() {
        refine_joint(bodies, joint, (0.0, 1.0), h);
    }
    for c in contacts.iter_mut().filter(|c| c.j > 0.0) {
        refine(bodies, c, 0.0, 1.0);
    }
}

// ANCHOR: moved
/// 走完这一步的 `t` 倍时，物体的形状在哪里。
fn moved(body: &Body, t: f32) -> Body {
    Body {
        position: body.position + t * body.shift,
        angle: body.angle + t * body.turn,
        radius: body.radius,
        vertices: body.vertices.clone(),
        ..Body::default()
    }
}

/// 转动最多让形状上的一点在这一步里多走这么远（m）。圆转了也不变样，所以是 0。
fn swing(body: &Body) -> f32 {
    let reach = body.vertices.iter().map(|v| v.length()).fold(0.0, f32::max);
    body.turn.abs() * reach
}
// ANCHOR_END: moved

// ANCHOR: gap
/// 形状的最低点比一条直线高出多少。直线过 `point`，`normal` 朝上。
fn clearance(body: &Body, (point, normal): Wall) -> f32 {
    let down = Vec2::from_angle(-body.angle).rotate(-normal);
    let lowest = body.vertices.iter().map(|v| v.dot(down)).reduce(f32::max);
    (body.position - point).dot(normal) - lowest.unwrap_or(body.radius)
}

/// 两个形状之间的一条空带：宽度（重叠时是负的），和从 A 指向 B 的法线。
fn gap(a: &Body, b: &Body) -> (f32, Vec2) {
    // 贴着 `this` 的各条直线里，把 `other` 隔得最远的一条。
    let widest = |this: &Body, other: &Body| {
        let mut lines: Vec<Wall> = edges(this).iter().map(|e| (e.start, e.normal)).collect();
        if this.vertices.is_empty() {
            // 圆没有边，就试它朝着对方的质心和各个顶点的切线。
            let mut offsets = vec![other.position - this.position];
            offsets.extend(edges(other).iter().map(|e| e.start - this.position));
            let normals = offsets.iter().map(|offset| offset.normalize_or(Vec2::X));
            lines.extend(normals.map(|n| (this.position + this.radius * n, n)));
        }
        let bands = lines.iter().map(|&line| (clearance(other, line), line.1));
        bands.max_by(|x, y| x.0.total_cmp(&y.0)).expect("至少一条")
    };
    match (widest(a, b), widest(b, a)) {
        (from_a, (width, normal)) if width > from_a.0 => (width, -normal),
        (from_a, _) => from_a,
    }
}
// ANCHOR_END: gap

// ANCHOR: time_of_impact
/// 允许一对形状在一步里再陷进去这么深（m）。
const SINK: f32 = 0.005;

/// 保守推进：走到这一步的几分之几时就得停下；走得完就是 `None`。
/// `shift` 是 B 相对于 A 的位移，`swing` 是双方的之和。
fn time_of_impact(shift: Vec2, swing: f32, gap_at: impl Fn(f32) -> (f32, Vec2)) -> Option<f32> {
    if shift.length() + swing < MARGIN {
        return None; // 这么慢的一对，隔着缝的接触就拦得住。
    }
    let target = gap_at(0.0).0.min(0.0) - SINK;
    let mut t = 0.0;
    for _ in 0..64 {
        let (width, normal) = gap_at(t);
        let (room, closing) = (width - target, swing - shift.dot(normal));
        if room >= closing * (1.0 - t) {
            return None;
        }
        if room < 0.2 * SINK {
            break;
        }
        t += room / closing;
    }
    Some(t)
}
// ANCHOR_END: time_of_impact

// ANCHOR: stop_all
/// 让每个物体停在它的碰撞时刻。`fall` 是重力在整步里添的速度。
fn stop_all(bodies: &mut [Body], walls: &[Wall], joints: &[Joint], fall: Vec2) {
    let mut kept = vec![1.0; bodies.len()]; // 每个物体还剩这一步的几分之几
    let mut stop = |bodies: &mut [Body], i: usize, t: f32| {
        if can_move(&bodies[i]) {
            bodies[i].shift *= t;
            bodies[i].turn *= t;
            bodies[i].velocity -= (1.0 - t) * kept[i] * fall;
            kept[i] *= t;
        }
    };
    // 停下来的物体可能挡了别人的路，所以多查几遍。
    for _ in 0..3 {
        for b in 0..bodies.len() {
            for &wall in walls {
                let body = &bodies[b];
                let gap_at = |t| (clearance(&moved(body, t), wall), wall.1);
                if let Some(t) = time_of_impact(body.shift, swing(body), gap_at) {
                    stop(bodies, b, t);
                }
            }
            for a in (0..b).filter(|&a| !are_joined(joints, Some(a), b)) {
                let (p, q) = (&bodies[a], &bodies[b]);
                let gap_at = |t| gap(&moved(p, t), &moved(q, t));
                if let Some(t) = time_of_impact(q.shift - p.shift, swing(p) + swing(q), gap_at) {
                    stop(bodies, a, t);
                    stop(bodies, b, t);
                }
            }
        }
    }
}
// ANCHOR_END: stop_all

const SUBSTEPS: usize = 8;

fn are_joined(joints: &[Joint], a: Option<usize>, b: usize) -> bool {
    let joins = |a, b| joints.iter().any(|j| (j.a, j.b) == (Some(a), b));
    a.is_some_and(|a| joins(a, b) || joins(b, a))
}

fn step(
    bodies: &mut [Body],
    walls: &[Wall],
    contacts: &mut Vec<Contact>,
    joints: &mut [Joint],
    gravity: Vec2,
    dt: f32,
) {
    let old = std::mem::replace(contacts, find_contacts(bodies, walls));
    contacts.retain(|c| !are_joined(joints, c.a, c.b));
    inherit(contacts, &old);
    bounce_all(bodies, contacts, dt);
    for _ in 0..SUBSTEPS {
        substep(bodies, contacts, joints, gravity, dt / SUBSTEPS as f32);
    }
    // ANCHOR: call
    stop_all(bodies, walls, joints, gravity * dt);
    // ANCHOR_END: call
    for body in bodies {
        body.position += std::mem::take(&mut body.shift);
        body.angle += std::mem::take(&mut body.turn);
    }
}

/// 关节的一行都以 A、B 的编号开头，地面是 −1。限位和马达没有锚点。
fn joined(n: &[f32], rule: Rule) -> Joint {
    let a = (n[0] >= 0.0).then_some(n[0] as usize);
    let anchors = match n[2..] {
        [xa, ya, xb, yb, ..] => [vec2(xa, ya), vec2(xb, yb)],
        _ => [Vec2::ZERO; 2],
    };
    joint(a, n[1] as usize, anchors, rule)
}

/// 不论什么形状，一行的前九个数都是这些；质量已经在 `shape` 里了。
fn described(n: &[f32], shape: Body) -> Body {
    // ANCHOR: read_fixed
    let shape = if n[6] == 0.0 { fixed(shape) } else { shape };
    // ANCHOR_END: read_fixed
    Body {
        position: vec2(n[0], n[1]),
        velocity: vec2(n[2], n[3]),
        angle: n[4],
        spin: n[5],
        restitution: n[7],
        friction: n[8],
        ..shape
    }
}

/// 从标准输入读一个场景，把每一步的结果写到标准输出。
fn judge() {
    let (mut bodies, mut walls, mut gravity) = (Vec::new(), Vec::new(), Vec2::ZERO);
    let (mut contacts, mut joints) = (Vec::new(), Vec::new());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let mut words = line.split_whitespace();
        let kind = words.next();
        let n: Vec<f32> = words.map(|word| word.parse().expect(word)).collect();
        match kind {
            Some("circle") => bodies.push(described(&n, disc(Vec2::ZERO, n[9], n[6]))),
            Some("polygon") => {
                let vertices = n[10..].chunks(2).map(Vec2::from_slice).collect();
                bodies.push(described(&n, polygon(Vec2::ZERO, vertices, n[6])));
            }
            Some("wall") => walls.push((vec2(n[0], n[1]), vec2(n[2], n[3]))),
            Some("gravity") => gravity = vec2(n[0], n[1]),
            Some("hinge") => joints.push(joined(&n, Rule::Hinge)),
            Some("rod") => joints.push(joined(&n, Rule::Rod(n[6]))),
            Some("rope") => joints.push(joined(&n, Rule::Rope(n[6]))),
            Some("motor") => joints.push(joined(&n, Rule::Motor(n[2], n[3]))),
            Some("limit") => {
                joints.push(joined(&n, Rule::Lower(n[2])));
                joints.push(joined(&n, Rule::Upper(n[3])));
            }
            Some("run") => {
                for _ in 0..n[1] as usize {
                    step(
                        &mut bodies,
                        &walls,
                        &mut contacts,
                        &mut joints,
                        gravity,
                        n[0],
                    );
                    for body in &bodies {
                        let (p, v) = (body.position, body.velocity);
                        println!(
                            "{} {} {} {} {} {}",
                            p.x, p.y, v.x, v.y, body.angle, body.spin
                        );
                    }
                }
            }
            Some(word) => panic!("不认识 {word:?}"),
            None => {} // 空行
        }
    }
}

/// 世界的 y 轴向上，屏幕的 y 轴向下。
fn to_screen(point: Vec2) -> Vec2 {
    let pixels = point * PIXELS_PER_METRE;
    vec2(pixels.x, screen_height() - pixels.y)
}

fn draw(bodies: &[Body]) {
    clear_background(WHITE);
    let line = |from: Vec2, to: Vec2| {
        let (from, to) = (to_screen(from), to_screen(to));
        draw_line(from.x, from.y, to.x, to.y, 2.0, DARKBLUE);
    };
    for body in bodies {
        let center = to_screen(body.position);
        let radius = body.radius * PIXELS_PER_METRE;
        draw_poly(center.x, center.y, 64, radius, 0.0, SKYBLUE);
        // 画一根辐条，才看得出圆在转。
        let spoke = body.radius * Vec2::from_angle(body.angle);
        line(body.position, body.position + spoke);
        for edge in edges(body) {
            draw_triangle(center, to_screen(edge.start), to_screen(edge.end), SKYBLUE);
            line(edge.start, edge.end);
        }
    }
}

fn draw_joints(bodies: &[Body], joints: &[Joint]) {
    for joint in joints {
        if let Rule::Hinge | Rule::Rod(_) | Rule::Rope(_) = joint.rule {
            let from = to_screen(anchor(bodies, joint.a, joint.anchors[0]).1);
            let to = to_screen(anchor(bodies, Some(joint.b), joint.anchors[1]).1);
            draw_line(from.x, from.y, to.x, to.y, 2.0, ORANGE);
            draw_circle(from.x, from.y, 4.0, ORANGE);
        }
    }
}

async fn play() {
    let mut bodies = initial_bodies();
    let mut joints = initial_joints();
    let mut contacts = Vec::new();
    let mut held = None; // 鼠标抓着的物体的下标
    let mut unspent = 0.0; // 已经流逝、还没有模拟的时间（s）
    loop {
        let (x, y) = mouse_position();
        let mouse = vec2(x, screen_height() - y) / PIXELS_PER_METRE;
        if is_mouse_button_pressed(MouseButton::Left) {
            // ANCHOR: under_mouse
            let is_near = |body: &Body| body.position.distance(mouse) <= body.radius.max(0.3);
            let under_mouse = |body: &Body| can_move(body) && is_near(body);
            // ANCHOR_END: under_mouse
            held = bodies.iter().position(under_mouse);
        }
        if !is_mouse_button_down(MouseButton::Left) {
            held = None;
        }
        unspent += get_frame_time().min(0.25);
        while unspent >= DT {
            if let Some(index) = held {
                // 让物体去追鼠标，松手时它就带着速度飞出去。
                bodies[index].velocity = (mouse - bodies[index].position) / 0.05;
            }
            step(&mut bodies, &WALLS, &mut contacts, &mut joints, GRAVITY, DT);
            unspent -= DT;
        }
        draw(&bodies);
        draw_joints(&bodies, &joints);
        next_frame().await;
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "judge") {
        judge();
    } else {
        macroquad::Window::new("My Engine", play());
    }
}
