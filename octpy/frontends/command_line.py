"""The `octpy` command. Start-up time matters here, so each way of running imports only what it needs."""

from __future__ import annotations

import gc
import getopt
import os
import sys

from octpy import __version__

USAGE = """\
usage: octpy [OPTIONS]                   start the prompt, or run standard input
       octpy [OPTIONS] FILE [ARGUMENTS]  run a script
       octpy [OPTIONS] --eval CODE       run a line of code
       octpy --doctest [--update] FILES  check transcripts, or rewrite their output
       octpy --install-kernel            register the Jupyter kernel

  -p, --path FOLDER    look for functions in this folder too
      --persist        start the prompt after the script or code
  -i, --interactive    act as a prompt even if the input is not a terminal
  -q, --quiet          leave out the greeting
  -f, --norc           do not run ~/.octaverc and ./.octaverc
  -H, --no-history     neither read nor save the history of commands
      --no-line-editing  use a plain prompt
  -W, --no-window-system  never open a window for a figure
      --figures FOLDER save each figure there as a PNG file
      --no-jit         never compile to machine code
      --explain        report which loops became machine code, and why others did not
  -v, --version        print the version
  -h, --help           print this text
"""
SYNONYMS = {
    "-e": "eval", "-p": "path", "-i": "interactive", "-q": "quiet", "-f": "norc", "-H": "no-history",
    "-W": "no-window-system", "-G": "no-gui", "-v": "version", "-h": "help", "-g": "gui", "-x": "echo-commands",
    "--silent": "quiet", "--no-init-all": "norc", "--no-init-user": "norc", "--no-init-file": "norc",
}  # fmt: skip
# Octave needs these to switch off what octpy does not have.
NEEDLESS = ["no-gui", "no-gui-libs", "no-init-site", "no-site-file", "no-init-path", "line-editing"]
UNSUPPORTED = ["gui", "echo-commands", "server", "traditional", "braindead"]
SHORT_OPTIONS = "e:p:iqfHWGvhgx"
LONG_OPTIONS = [
    "eval=", "path=", "figures=", "persist", "interactive", "quiet", "silent", "norc", "no-init-all", "no-init-user",
    "no-init-file", "no-history", "no-line-editing", "no-window-system", "no-jit", "explain", "doctest", "update",
    "install-kernel", "version", "help", *NEEDLESS, *UNSUPPORTED,
]  # fmt: skip

Options = dict[str, list[str]]  # each option that was given, with its values


def parse_options(arguments: list[str]) -> tuple[Options, list[str]]:
    """The options and the other words. Everything after the name of a script belongs to the script."""
    pairs, words = getopt.getopt(arguments, SHORT_OPTIONS, LONG_OPTIONS)
    if ("--doctest", "") in pairs:
        pairs, words = getopt.gnu_getopt(arguments, SHORT_OPTIONS, LONG_OPTIONS)
    options: Options = {}
    for flag, value in pairs:
        options.setdefault(SYNONYMS.get(flag, flag[2:]), []).append(value)
    for name in options.keys() & UNSUPPORTED:
        raise getopt.GetoptError(f"option --{name} is not supported")
    if "eval" in options and words:
        raise getopt.GetoptError('--eval "CODE" and script file are mutually exclusive options')
    if "update" in options and "doctest" not in options:
        raise getopt.GetoptError("--update goes with --doctest")
    if "doctest" in options and not words:
        raise getopt.GetoptError("--doctest needs the files to check")
    return options, words


def run(arguments: list[str]) -> int:
    """Do what the command line asks, and give the exit status."""
    try:
        options, words = parse_options(arguments)
    except getopt.GetoptError as problem:
        print(f"error: {problem}\nhint: octpy --help lists the options.", file=sys.stderr)
        return 1
    if "help" in options:
        print(USAGE, end="")
        return 0
    if "version" in options:
        print(f"octpy {__version__}, compatible with GNU Octave, version 10.3.0")
        return 0
    if "install-kernel" in options:
        from octpy.frontends.jupyter import install_kernel

        return install_kernel()
    if "doctest" in options:
        from octpy.frontends.transcripts.checking import check_files

        return check_files(words, update="update" in options)
    # Idle BLAS threads spin for 2^N cycles. The default of 26 starves other work: 5x slower on a busy machine.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "19")
    gc.disable()  # importing makes many objects and no garbage
    from octpy.frontends.program import run_program

    gc.freeze()
    gc.enable()
    return run_program(options, words, arguments)


def main() -> None:
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 1
    except BrokenPipeError:  # the reader has all it wants, as with `| head`
        status = 0
    except OSError as fault:
        print(f"error: {fault.filename or 'cannot write the output'}: {fault.strerror}", file=sys.stderr)
        status = 1
    # Taking Python apart object by object would cost as much as a short script does.
    os._exit(status & 0xFF)
