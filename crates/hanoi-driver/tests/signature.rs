//! What can be told from text alone. `hanoi-cli`'s tests compile and run the drivers.

use hanoi_driver::Signature;

const PAIRS: &str = "name = 'solution'\nparameters = ['int n']\nreturns = 'int[][]'";
const IN_PLACE: &str = "name = 'hanota'\nparameters = ['int[] A', 'int[] C']\nresult = 'C'";

fn function(signature: &str, habits: &str) -> anyhow::Result<Signature> {
    Signature::new(&signature.parse()?, Some(&habits.parse()?))
}

#[test]
fn a_starter_follows_the_problem_before_its_judge() {
    let habits = "java = { list = 'ArrayList', class = 'public class Solution', before = '// x' }";
    let function = function(&format!("{PAIRS}\njava.list = '[]'"), habits).unwrap();
    let form =
        "// x\n\npublic class Solution {\n    public int[][] solution(int n) {\n\n    }\n}\n";
    assert_eq!(function.starter("java").unwrap(), form);
    assert_eq!(function.starter("c"), None);
}

#[test]
fn an_input_reads_as_calls() {
    let calls = function(IN_PLACE, "").unwrap().calls("[1,0]\r\n[]\r\n[0]\n[]\n\n");
    assert_eq!(calls, ["hanota([1,0], [])", "hanota([0], [])"]);
}

#[test]
fn a_faulty_signature_names_its_fault() {
    for (from, to, expected) in [
        ("int n", "float n", "\"float\" is not a type"),
        ("int n", "n", "a type and a name"),
        ("returns = 'int[][]'", "result = 'm'", "needs either `returns`"),
        ("name =", "java.clas = ''\nname =", "clas"),
    ] {
        let error = function(&PAIRS.replace(from, to), "").err().unwrap();
        assert!(format!("{error:#}").contains(expected), "{error:#}");
    }
}
