"""The second paper's Figure 2."""

from collections.abc import Mapping, Sequence

from pyharm.render.plots import BLUE, GREY, ORANGE, Figure, new_figure

STYLES = ((GREY, "s"), (BLUE, "^"), (ORANGE, "o"), ("#54a24b", "D"))


def comparison_plot(measures: Mapping[str, Sequence[tuple[str, str, float]]]) -> Figure:
    """A panel for each measure, whose points are a series, a condition and a value. Lines join numbers of bars."""
    figure, panels = new_figure(1, len(measures), 4 * len(measures), 4, sharey=True)
    for panel, (title, points) in zip(panels, measures.items()):
        series = dict.fromkeys(name for name, _, _ in points)
        conditions = list(dict.fromkeys(condition for _, condition, _ in points))
        for number, (name, (colour, marker)) in enumerate(zip(series, STYLES)):
            own = [(conditions.index(condition), value) for other, condition, value in points if other == name]
            joined = [point for point in own if conditions[point[0]].isdigit()]
            apart = [(at + 0.12 * (number - 1.5), value) for at, value in own if not conditions[at].isdigit()]
            panel.plot(*zip(*joined), color=colour, marker=marker, label=name)
            panel.plot(*zip(*apart), color=colour, marker=marker, linestyle="")
        panel.set_xticks(range(len(conditions)), [text.replace(", ", ",\n") for text in conditions], size=7)
        panel.set(xlabel="bars a sentence", ylim=(0, 1.05))
        panel.set_title(title, size=10)
        panel.grid(axis="y", color="#e8e8e8")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    return figure
