"""How the benchmarks print a measurement."""


def row(work, ours, beside="", verdict=""):
    print(f"  {work:<34} {ours:<26} {beside:<36} {verdict}".rstrip(), flush=True)


def judged(ratio, *, least=None, most=None):
    met = ratio >= least if most is None else ratio <= most
    aim = f"at least {least}×" if most is None else f"at most {most}×"
    return f"{ratio:.2f}×, {aim}: {'met' if met else 'NOT MET'}"
