package helm

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Chart is a chart with its dependencies, wherever those lie.
type Chart struct {
	*folder
	renderer  *Renderer
	parent    *Chart
	subcharts []*Chart
	// entry is the item of the parent's dependencies that a chart from outside its charts folder stands for.
	entry *dependency
	// missing says why a dependency has no files.
	missing *manifest.Problem

	listOnce        sync.Once
	claims, sources []*manifest.File
	// allDefaults are the blocks of its own values.yaml and of its subcharts', the last one winning.
	allDefaults func() []block
}

func newChart(f *folder, renderer *Renderer, parent *Chart) *Chart {
	c := &Chart{folder: f, renderer: renderer, parent: parent}
	c.allDefaults = sync.OnceValue(c.defaultBlocks)
	return c
}

// Exists reports whether there is a Chart.yaml.
func (c *Chart) Exists() bool { return c.byName[chartFileName] != nil }

// Claims returns the files that are judged only through the chart, those of its dependencies included.
func (c *Chart) Claims() []*manifest.File {
	c.listOnce.Do(c.list)
	return c.claims
}

// Sources returns the files that a render reads, those of its dependencies included.
func (c *Chart) Sources() []*manifest.File {
	c.listOnce.Do(c.list)
	return c.sources
}

func (c *Chart) list() {
	for member := range c.all() {
		c.claims = append(c.claims, member.folder.claims...)
		c.sources = append(c.sources, member.folder.sources...)
		if member.entry != nil && member.entry.unused != nil {
			c.claims = append(c.claims, member.entry.unused.claims...)
		}
	}
	c.claims = slices.Clip(render.Distinct(c.claims))
	c.sources = slices.Clip(render.Distinct(c.sources))
}

// all yields the chart and every chart below it.
func (c *Chart) all() iter.Seq[*Chart] {
	return func(yield func(*Chart) bool) {
		queue := []*Chart{c}
		for i := 0; i < len(queue) && yield(queue[i]); i++ {
			queue = append(queue, queue[i].subcharts...)
		}
	}
}

// keys returns the names that a subchart goes by in its parent's values: its aliases, or its own.
func (c *Chart) keys() (keys []string) {
	if c.entry != nil {
		return []string{c.entry.key()}
	}
	for _, entry := range c.parent.dependencies {
		if entry.name == c.name && (entry.accepts(c.version) || !c.parent.vendors(entry)) {
			keys = append(keys, entry.key())
		}
	}
	if len(keys) == 0 {
		return []string{c.name}
	}
	return keys
}

func (c *Chart) subchart(key string) *Chart {
	if i := slices.IndexFunc(c.subcharts, func(sub *Chart) bool { return slices.Contains(sub.keys(), key) }); i >= 0 {
		return c.subcharts[i]
	}
	return nil
}

// find returns the chart that a name of helm's, such as shop/charts/db/templates/db.yaml, lies in, and the rest of the name.
func (c *Chart) find(fullName string) (holder *Chart, name string) {
	_, name, _ = strings.Cut(fullName, "/")
	if rest, below := strings.CutPrefix(name, chartsFolder+"/"); below {
		key, _, _ := strings.Cut(rest, "/")
		if sub := c.subchart(key); sub != nil {
			return sub.find(rest)
		}
	}
	return c, name
}

// holder returns the chart whose values a path lies in, and the path within those.
func (c *Chart) holder(steps []string) (*Chart, []string) {
	if len(steps) > 1 {
		if sub := c.subchart(steps[0]); sub != nil {
			return sub.holder(steps[1:])
		}
	}
	return c, steps
}

// withDigest returns the chart at or below this one that a job knows by a digest, and its files.
func (c *Chart) withDigest(digest string) (*Chart, *content) {
	for member := range c.all() {
		if member.missing != nil {
			continue
		}
		if files, err := member.content(); err == nil && files.digest == digest {
			return member, files
		}
	}
	return nil, &content{}
}

// lacksDependency reports whether any chart below this one is missing.
func (c *Chart) lacksDependency() bool {
	return c.missing != nil || slices.ContainsFunc(c.subcharts, (*Chart).lacksDependency)
}

// namedAt returns the nearest line in the repository that asks for the chart.
func (c *Chart) namedAt(request *Request) manifest.Location {
	switch {
	case c.parent == nil:
		return request.at()
	case !c.parent.editable:
		return c.parent.namedAt(request)
	case c.entry != nil:
		return c.entry.locate()
	}
	if i := slices.IndexFunc(c.parent.dependencies, func(entry *dependency) bool { return entry.name == c.name }); i >= 0 {
		return c.parent.dependencies[i].locate()
	}
	return manifest.LineOf(c.parent.head, 1)
}
