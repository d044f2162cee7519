"""How often the classifier agrees with the labels: python benchmarks/taxonomy.py [SET]... [--misses]"""

import argparse
from pathlib import Path

import yaml

from worldfleet.harvest.catalog.taxonomy import classify
from worldfleet.harvest.files import read_spec

HERE = Path(__file__).resolve().parent
LABELS = HERE / "taxonomy_labels"
SPECS = HERE.parents[1] / "shared" / "corpus" / "mcp"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=sorted(path.stem for path in LABELS.glob("*.yaml")))
    parser.add_argument("--misses", action="store_true", help="list them; tune only on those of `learn`")
    arguments = parser.parse_args()
    for name in arguments.sets:
        labels = yaml.safe_load((LABELS / f"{name}.yaml").read_text())
        given = {stem: classify(read_spec(SPECS / f"{stem}.json")) for stem in labels}
        misses = [stem for stem, label in labels.items() if given[stem][0] != label.partition("/")[0]]
        line = f"{name}: category right for {len(labels) - len(misses)} of {len(labels)}"
        if all("/" in label for label in labels.values()):
            line += f", subcategory too for {sum('/'.join(given[stem]) == labels[stem] for stem in labels)}"
        print(line)
        for stem in misses if arguments.misses else []:
            print(f"  {stem}: {'/'.join(given[stem])}, not {labels[stem]}")


if __name__ == "__main__":
    main()
