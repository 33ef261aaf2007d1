//! 成捆的接触与第 13 步一次一个点的代码，按同样的顺序解同样的题，答案应当相同。

use glam::{Vec2, vec2};
use step07_rotation::{Body, Material};
use step08_polygons::{ContactPoint, Manifold, Pose};
use step11_joints::{BodyStates, JointSolver, run_substeps};
use step12_queries::Convex;
use step13_continuous::{
    Collider, Contact, ContactSolver, PairKey, SequentialSolver, ShapePair, Side,
};
use step14_speed::{COLOURS, WideSolver};
use test_harness::{Random, assert_near, for_random_cases};

const H: f32 = 1.0 / 480.0;

#[derive(Clone)]
struct Problem {
    bodies: Vec<Body>,
    contacts: Vec<Contact>,
}

impl Problem {
    /// 第 0 个刚体推不动，却在动。
    fn new(random: &mut Random, count: usize) -> Self {
        let body = |index| {
            let mass = if index == 0 {
                f32::INFINITY
            } else {
                random.magnitude(0.5, 5.0)
            };
            let mut body = Body::GROUND;
            (body.mass, body.inertia) = (mass, mass * random.between(0.5, 2.0));
            (body.position, body.angle) = (random.vector(1.0), random.between(-3.0, 3.0));
            (body.velocity, body.spin) = (random.vector(1.0), random.between(-1.0, 1.0));
            body
        };
        Self {
            bodies: (0..count).map(body).collect(),
            contacts: Vec::new(),
        }
    }

    /// 任意一个可动的 B，碰着任意另一个刚体。
    fn touch_any(&mut self, random: &mut Random) {
        let last = self.bodies.len() as u32 - 1;
        let (a, b) = (random.count(0, last), random.count(1, last));
        self.touch(random, [if a == b { 0 } else { a }, b]);
    }

    fn touch(&mut self, random: &mut Random, ends: [usize; 2]) {
        let material = Material::new(0.0, random.between(0.0, 1.0)).unwrap();
        let disc =
            |body| Collider::new(body, Convex::circle(1.0).unwrap(), Pose::IDENTITY, material);
        let ([a, b], normal) = (&ends.map(disc), random.direction());
        let points = Vec::from_iter((0..random.count(1, 2)).map(|k| {
            ContactPoint::new(
                random.vector(1.0),
                normal,
                random.between(-0.01, 0.01),
                [k, 0],
            )
        }));
        let pair = ShapePair {
            a: Side::Collider(a),
            b,
        };
        let mut contact = Contact::new(
            (PairKey::new(ends[0], ends[1]), &pair),
            &Manifold::new(normal, &points, 1.0).unwrap(),
            ends.map(|end| self.bodies[end].position),
            &self.bodies,
        );
        for point in contact.points_mut() {
            let load = random.between(-20.0, 20.0).max(0.0);
            point.force = load * vec2(1.0, material.friction * random.between(-1.0, 1.0));
        }
        self.contacts.push(contact);
    }

    fn solve_wide(&mut self) -> WideSolver {
        self.solve(|solver: &mut WideSolver, contacts, states| solver.load(contacts, states, H))
    }

    fn solve<S: ContactSolver + Default>(
        &mut self,
        load: impl Fn(&mut S, &[Contact], &BodyStates),
    ) -> S {
        let (mut states, mut solver) = (BodyStates::default(), S::default());
        states.load(&self.bodies, 0..self.bodies.len(), vec2(0.0, -9.8));
        (self.contacts.iter_mut()).for_each(|contact| contact.attach(&states, 0.0));
        load(&mut solver, &self.contacts, &states);
        run_substeps(&mut states, &mut JointSolver::default(), &mut solver, H, 8);
        solver.store(&mut self.contacts, &mut []);
        states.store(&mut self.bodies);
        solver
    }

    /// 返回有几个接触没有分到颜色。
    fn check(self) -> usize {
        let (mut wide, mut scalar) = (self.clone(), self);
        let solver = wide.solve_wide();
        let mut order = Vec::from_iter(solver.colours().map(|(_, index)| index));
        let rest = Vec::from_iter((0..wide.contacts.len()).filter(|it| !order.contains(it)));
        order.extend(&rest);
        scalar.solve(|solver: &mut SequentialSolver, contacts, states| {
            solver.load(&[], states, H);
            for &index in &order {
                solver.add(index, &contacts[index], states);
            }
        });

        let near = |actual: Vec2, expected: Vec2, what| {
            assert_near(actual, expected, 1e-3 * (1.0 + expected.length()), what)
        };
        for (wide, scalar) in wide.bodies.iter().zip(&scalar.bodies) {
            near(wide.velocity, scalar.velocity, "速度");
            near(vec2(wide.spin, 0.0), vec2(scalar.spin, 0.0), "角速度");
            assert_near(wide.position, scalar.position, 2e-5, "位置");
            assert_near(wide.angle, scalar.angle, 2e-5, "角度");
        }
        for (wide, scalar) in wide.contacts.iter().zip(&scalar.contacts) {
            for (wide, scalar) in wide.points().iter().zip(scalar.points()) {
                near(wide.impulse, scalar.impulse, "冲量");
                near(wide.force * H, scalar.force * H, "记着的力");
            }
        }
        rest.len()
    }
}

#[test]
fn any_count_of_contacts_agrees_with_the_scalar_rows() {
    for count in 0..=48 {
        for_random_cases(8, |random| {
            let mut problem = Problem::new(random, 2 + count);
            (0..count).for_each(|_| problem.touch_any(random));
            assert_eq!(problem.check(), 0);
        });
    }
}

#[test]
fn a_body_with_more_contacts_than_colours_agrees_too() {
    for_random_cases(20, |random| {
        let extra = random.count(1, 20);
        let mut problem = Problem::new(random, 2 + COLOURS + extra);
        for b in 2..problem.bodies.len() {
            problem.touch(random, [1, b]);
        }
        assert_eq!(problem.check(), extra);
    });
}

#[test]
fn a_colour_shares_no_movable_body_and_greed_needs_few_colours() {
    for_random_cases(50, |random| {
        let mut problem = Problem::new(random, 30);
        (0..random.count(1, 100)).for_each(|_| problem.touch_any(random));
        let solver = problem.solve_wide();
        let mut colours = vec![Vec::new(); problem.bodies.len()];
        for (colour, index) in solver.colours() {
            let ends = problem.contacts[index].bodies().into_iter().flatten();
            for body in ends.filter(|&body| body > 0) {
                assert!(
                    !colours[body].contains(&colour),
                    "刚体 {body} 有两个颜色 {colour}"
                );
                colours[body].push(colour);
            }
        }
        let degree = colours.iter().map(Vec::len).max().unwrap();
        assert!(solver.colours().all(|(colour, _)| colour < 2 * degree - 1));
    });
}
