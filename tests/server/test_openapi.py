import subprocess
from pathlib import Path

from tests.support.http import API_TOKEN, MAKE, bearer
from tests.support.programs import require

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_every_operation_states_its_credentials_and_its_errors(client):
    document = client.get("/openapi.json").json()
    assert set(document["components"]["securitySchemes"]) == {"token", "session"}
    for path, operations in document["paths"].items():
        for operation in operations.values():
            assert ({} in operation["security"]) == (path == "/api/health" or path.startswith("/api/shop/"))
            for status in ("401", "422", "429"):
                schema = operation["responses"][status]["content"]["application/json"]["schema"]
                assert schema["$ref"] == "#/components/schemas/Error"


def test_schemathesis_finds_no_500_and_no_undocumented_answer(guarded):
    # With real ids, or most routes would only be seen to say 404. A thread's deletion keeps its made-up ones.
    own = bearer(API_TOKEN)
    run = guarded.chat(own, message="Run it", plan=MAKE)[0]["run_id"]
    ids = f'{{ "path.run_id" = "{run}", "path.thread_id" = "t" }}'
    Path("schemathesis.toml").write_text(f'[[operations]]\nexclude-method = "DELETE"\nparameters = {ids}\n')
    command = [require("schemathesis"), "run", f"{guarded.base_url}/openapi.json", "--seed", "1", "--max-examples", "4"]
    command += ["--phases", "examples,fuzzing", "--checks", CHECKS, "-H", f"Authorization: Bearer {API_TOKEN}"]
    command += ["--suppress-health-check", "all", "--request-timeout", "120", "--generation-database", "none"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-6000:]
    assert 'route="/api/runs/{run_id}/trace",status="200"' in guarded.get("/metrics", headers=own).text
