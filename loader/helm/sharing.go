package helm

import (
	"slices"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// sharing tells whether a line of values also reaches another chart, which may be the one that reads it.
type sharing struct {
	mutex    sync.Mutex
	releases []*release
	nodes    []*render.Node

	byFile parallel.Memo[*manifest.File, []*manifest.Scope]
	byPath parallel.Memo[string, map[line]*Chart]
}

type line struct {
	file   *manifest.File
	number int
}

// Deployed tells the renderer of all units, rendered or not, once they are known.
func (r *Renderer) Deployed(nodes []*render.Node) { r.sharing.nodes = nodes }

func (s *sharing) add(r *release) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.releases = append(s.releases, r)
}

func (s *sharing) reachesOtherChart(r *release, source *block, l leaf, at manifest.Location) bool {
	if source.chart != nil {
		return false
	}
	lacksChart := func(scope *manifest.Scope) bool { return !slices.Contains(scope.Sources, r.Chart.head) }
	if source.file != nil && r.Chart.editable && slices.ContainsFunc(s.readersOf(source.file), lacksChart) {
		return true
	}
	return s.chartsByLine(l)[line{file: at.File, number: at.Line}] != r.Chart
}

// readersOf returns the units that read a file and declare no others.
func (s *sharing) readersOf(file *manifest.File) []*manifest.Scope {
	return s.byFile.Get(file, func() (readers []*manifest.Scope) {
		parents := map[*manifest.Scope]bool{}
		for _, n := range slices.Backward(s.nodes) {
			parents[n.Scope.Parent] = true
			if !parents[n.Scope] && slices.Contains(n.Scope.Sources, file) {
				readers = append(readers, n.Scope)
			}
		}
		return readers
	})
}

// chartsByLine returns the chart that each line which sets a path is given to, or nil if there are several.
func (s *sharing) chartsByLine(l leaf) map[line]*Chart {
	return s.byPath.Get(l.String(), func() map[line]*Chart {
		charts := map[line]*Chart{}
		for _, r := range s.releases {
			for _, b := range slices.Concat(r.defaults.blocks, r.values.blocks) {
				if !b.maySet(l.steps) {
					continue
				}
				at, _ := b.locate(l.steps)
				place := line{file: at.File, number: at.Line}
				earlier, seen := charts[place]
				charts[place] = r.Chart
				if seen && earlier != r.Chart {
					charts[place] = nil
				}
			}
		}
		return charts
	})
}
