"""What an interpreter answers to each program of a batch."""

import re
import subprocess
import tempfile
from pathlib import Path

NO_ANSWER = "no answer"  # a crash or a hang
SHOWN = "\nshown as\n"
PRELUDE = r"""1;
function describe(x)
  printf('%s %s ', class(x), sprintf('%dx', size(x))(1:end - 1));
  if iscell(x)
    for k = 1:numel(x), printf('{ '); describe(x{k}); printf('} '); end
  elseif isstruct(x)
    printf('%s ', fieldnames(x){:}); describe(struct2cell(x)(:)');
  elseif isinteger(x)
    printf('%d ', x);
  elseif iscomplex(x)
    printf('complex '); printf('%.17g ', real(x), imag(x));
  elseif ~is_function_handle(x)
    printf('%.17g ', double(x));
  end
end
function attempt(number, code)
  printf('\n@@%d ', number); fflush(stdout);
  try
    eval(code); describe(x); printf('\nshown as\n'); x
  catch err
    printf('error: %s', strtok(err.message, "\n"));
  end
  printf('@@done');
end
warning off
"""


def answers(command: list[str], programs: list[str]) -> list[str]:
    """The class, size, values and display of `x`, or the error. The run goes on after a program that ends it."""
    quoted = [code.replace("'", "''") for code in programs]
    calls = [f"attempt({number}, '{code}');\n" for number, code in enumerate(quoted)]
    found, start = {}, 0
    while start < len(programs):
        output = _output(command, PRELUDE + "".join(calls[start:]))
        if not (begun := re.findall(r"@@(\d+) ", output)):
            raise SystemExit(f"{' '.join(command)} does not run")
        found |= {int(number): text for number, text in re.findall(r"@@(\d+) (.*?)@@done", output, re.S)}
        start = int(begun[-1]) + 1
    return [found.get(number, NO_ANSWER) for number in range(len(programs))]


def _output(command: list[str], script: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "generated.m").write_text(script)
        try:
            done = subprocess.run(
                [*command, "generated.m"], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=30
            )
        except subprocess.TimeoutExpired as late:
            return (late.stdout or b"").decode("latin-1")
    return done.stdout.decode("latin-1")
