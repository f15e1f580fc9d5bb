"""A real kernel, installed in a temporary folder and driven through jupyter_client."""

import base64

import pytest

from octpy.frontends.command_line import run

manager = pytest.importorskip("jupyter_client.manager")


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(folder))
        patch.setenv("IPYTHONDIR", str(folder))
        assert run(["--install-kernel"]) == 0
        process, client = manager.start_new_kernel(kernel_name="octpy", cwd=str(folder))
    yield process, client
    client.stop_channels()
    process.shutdown_kernel(now=True)


def execute(client, code, on_output=lambda content: None, answer=None):
    contents = []

    def collect(message):
        contents.append(message["content"])
        on_output(message["content"])

    hooks = {"output_hook": collect, "stdin_hook": lambda _: client.input(answer), "allow_stdin": answer is not None}
    reply = client.execute_interactive(code, timeout=120, **hooks)
    return reply["content"], "".join(content.get("text", "") for content in contents), contents


def test_output_and_error(kernel):
    reply, text, _ = execute(kernel[1], "s = 'é'\n[1 2] * [3 4]")
    assert (reply["status"], reply["ename"], text) == ("error", "Octave:nonconformant-args", "s = é\n")
    assert "would fit" in reply["traceback"][-1]


def test_input_and_pause(kernel):
    assert execute(kernel[1], "pause; n = input('n? ')", answer="6 * 7")[1] == "n = 42\n"
    assert execute(kernel[1], "pause; disp(1)")[1] == "1\n"


def test_completion_and_help(kernel):
    client = kernel[1]
    reply = client.complete("x = linsp + 1", 9, reply=True, timeout=60)["content"]
    assert (reply["matches"], reply["cursor_start"]) == (["linspace"], 4)
    assert "linspace(" in client.inspect("linspace(0, ", reply=True, timeout=60)["content"]["data"]["text/plain"]


def test_output_streams_and_interrupt_keeps_the_workspace(kernel):
    process, client = kernel
    code = "kept = 3; disp('ready'); k = 0; while true, k++; end"
    reply, _, _ = execute(client, code, lambda content: "text" in content and process.interrupt_kernel())
    assert reply["ename"] == "KeyboardInterrupt"
    assert execute(client, "kept")[1] == "kept = 3\n"


def test_inline_figure(kernel):
    pictures = [content["data"]["image/png"] for content in execute(kernel[1], "plot(1:3)")[2] if "data" in content]
    assert [base64.b64decode(picture)[:4] for picture in pictures] == [b"\x89PNG"]
