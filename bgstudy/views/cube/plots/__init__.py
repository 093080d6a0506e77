"""The cube panel's plots, in the order of its tabs."""

from bgstudy.views.cube.plots import doubler, efficiency, gammons, take

PLOTS = {
    plot.key: plot for plot in (take.TAKE, doubler.DOUBLER, efficiency.EFFICIENCY, gammons.GAMMONS)
}
