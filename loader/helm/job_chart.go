package helm

import (
	"bytes"
	"encoding/gob"
	"slices"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/replicalint/replicalint/internal/worker"
)

// This file too runs in a worker.

// assemble returns a tree of charts that helm may change.
func (out *jobOutput) assemble(described jobChart, ask worker.Ask) (*chart.Chart, error) {
	c := chart.Chart{Metadata: &chart.Metadata{APIVersion: chart.APIVersionV2, Version: "0.0.0"}}
	if described.Digest != "" {
		original, err := load(described.Digest, ask)
		if err != nil {
			out.Unloadable = described.Digest
			return nil, err
		}
		c = *original
		c.Metadata = new(*c.Metadata)
		c.Metadata.Dependencies = slices.Clone(c.Metadata.Dependencies)
		for i, entry := range c.Metadata.Dependencies {
			c.Metadata.Dependencies[i] = new(*entry)
		}
	}
	for _, below := range described.Subcharts {
		sub, err := out.assemble(below, ask)
		if err != nil {
			return nil, err
		}
		// Helm silently ignores the alias of a dependency in another version.
		if below.StandsFor > 0 && below.StandsFor <= len(c.Metadata.Dependencies) {
			entry := c.Metadata.Dependencies[below.StandsFor-1]
			sub.Metadata.Name, entry.Version = entry.Name, sub.Metadata.Version
		}
		c.AddDependency(sub)
	}
	return &c, nil
}

func withSubcharts(c *chart.Chart) []*chart.Chart {
	all := []*chart.Chart{c}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Dependencies()...)
	}
	return all
}

// loaded holds the charts that this worker has read, and the size of their files.
var loaded struct {
	byDigest map[string]*chart.Chart
	size     int
}

// Few charts serve many releases, but the rest must not add up to the worker's limit.
const mostLoadedBytes = 16 << 20

func load(digest string, ask worker.Ask) (*chart.Chart, error) {
	if c := loaded.byDigest[digest]; c != nil {
		return c, nil
	}
	encoded, err := ask("chart", digest)
	if err != nil {
		return nil, err
	}
	var files []*archive.BufferedFile
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&files); err != nil {
		return nil, err
	}
	c, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	if loaded.byDigest == nil || loaded.size > mostLoadedBytes {
		loaded.byDigest, loaded.size = map[string]*chart.Chart{}, 0
	}
	loaded.byDigest[digest] = c
	loaded.size += len(encoded)
	return c, nil
}
