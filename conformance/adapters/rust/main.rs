//! Adapter for the crate agentic-graph-spec, at level 0.

use std::{io, panic};

use agentic_graph_spec::{SUPPORT_VERSION, graph_digest, load, plan_graph, validate_path};
use serde_json::{Value, json};

fn digest(path: &str) -> Value {
    match load(path).map(|document| graph_digest(&document)) {
        Ok(Ok(digest)) => json!({"digest": digest}),
        Ok(Err(error)) => json!({"crashed": error.to_string()}),
        Err(error) => json!({"findings": [{"code": error.code, "severity": "error"}]}),
    }
}

fn plan(path: &str) -> Value {
    let report = validate_path(path);
    let Some(document) = report.document.filter(|_| report.ok) else {
        return json!({"findings": report.findings});
    };
    match plan_graph(&document) {
        Ok(plan) => json!({
            "order": plan.order,
            "reachable": plan.reachable,
            "edges": plan.effective_edges,
            "worst_case_executions": plan.worst_case_node_executions,
            "tiers": plan.tier_histogram,
        }),
        Err(error) => json!({"crashed": error.to_string()}),
    }
}

fn answer(request: &Value) -> Value {
    let path = request["graph"].as_str().unwrap_or_default();
    match request["op"].as_str().unwrap_or_default() {
        "hello" => json!({
            "protocol": 1,
            "name": "agentic-graph-spec (Rust)",
            "version": SUPPORT_VERSION,
            "level": 0,
        }),
        "validate" => json!({"findings": validate_path(path).findings}),
        "digest" => digest(path),
        "plan" => plan(path),
        op => json!({"unsupported": format!("the crate has nothing for {op}")}),
    }
}

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let reply = panic::catch_unwind(|| answer(&request))
            .unwrap_or_else(|_| json!({"crashed": "the crate panicked; see standard error"}));
        println!("{reply}");
    }
    Ok(())
}
