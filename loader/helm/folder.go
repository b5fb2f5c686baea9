package helm

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"helm.sh/helm/v4/pkg/chart/loader/archive"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// folder is the files of one chart, on disk or in an archive.
type folder struct {
	// path is absolute. That of a packed chart leads through its archive.
	path string
	// head is the Chart.yaml, whether or not it exists.
	head    *manifest.File
	members []*member
	byName  map[string]*member
	// vendored are the charts in its charts folder.
	vendored []*folder
	// editable is false for a chart in an archive or in the store, where no finding is of use.
	editable        bool
	claims, sources []*manifest.File
	// err says why the files could not be listed.
	err error

	name, version, appVersion string
	isLibrary                 bool
	dependencies              []*dependency

	content  func() (*content, error)
	defaults Layer
	reads    func() *reads
	searched parallel.Memo[*render.Search, bool]
}

// member is a file of a chart.
type member struct {
	// name starts at the chart's folder.
	name string
	file *manifest.File
	read func() ([]byte, error)
	// template is set for a file in the templates folder.
	template *template
}

// content is a chart's files as a worker gets them.
type content struct {
	encoded []byte
	digest  string
	// asksForAPIs is true if a file mentions the cluster's API versions.
	asksForAPIs bool
}

func (r *Renderer) folder(path string, from *manifest.File) *folder {
	return r.folders.Get(path, func() *folder {
		l := &lister{inputs: r.inputs, from: from}
		editable := r.inputs.Store == nil || !r.inputs.Store.Holds(path)
		if r.inputs.Files.IsFile(path) {
			return l.unpack(l.onDisk(filepath.Base(path), path))
		}
		members, err := l.list(path)
		f := l.newFolder(path, members, editable)
		if err != nil {
			f.err = err
		}
		f.claims = append(f.claims, l.ignoredFiles()...)
		return f
	})
}

// newFolder sorts a chart's files from those of the charts that it holds, as helm's loader does.
func (l *lister) newFolder(at string, members []*member, editable bool) *folder {
	f := &folder{path: at, editable: editable, byName: map[string]*member{}}
	below, order := map[string][]*member{}, []string{}
	for _, m := range members {
		rest, isBelow := strings.CutPrefix(m.name, chartsFolder+"/")
		name, inner, isFolder := strings.Cut(rest, "/")
		switch {
		case !isBelow || path.Ext(rest) == ".prov":
			f.add(m)
		case strings.IndexAny(name, "_.") == 0:
		case isFolder:
			if below[name] == nil {
				order = append(order, name)
			}
			below[name] = append(below[name], &member{name: inner, file: m.file, read: m.read})
		case path.Ext(name) == ".tgz":
			f.vendored = append(f.vendored, l.unpack(m))
		}
	}
	for _, name := range order {
		f.vendored = append(f.vendored, l.newFolder(filepath.Join(at, chartsFolder, name), below[name], editable))
	}
	f.content = sync.OnceValues(f.encode)
	f.reads = sync.OnceValue(f.scan)
	f.head = manifest.NewFile(l.inputs.Files, filepath.Join(at, chartFileName), l.inputs.NameOf(filepath.Join(at, chartFileName), l.from))
	if head := f.byName[chartFileName]; head != nil {
		f.head = head.file
		f.readMetadata()
	}
	if values := f.byName[valuesFileName]; values != nil {
		f.defaults = fileLayer(values.file)
	}
	return f
}

func (f *folder) add(m *member) {
	f.members = append(f.members, m)
	f.byName[m.name] = m
	isTemplate := strings.HasPrefix(m.name, templatesFolder)
	if isTemplate {
		m.template = newTemplate(m.file)
	}
	if !f.editable {
		return
	}
	f.sources = append(f.sources, m.file)
	if isTemplate || m.name == chartFileName || m.name == valuesFileName || isValuesVariant(m.name) {
		f.claims = append(f.claims, m.file)
	}
}

var byteOrderMark = []byte("\xef\xbb\xbf")

func (f *folder) encode() (*content, error) {
	buffered := make([]*archive.BufferedFile, len(f.members))
	for i, m := range f.members {
		data, err := m.read()
		if err != nil {
			return nil, manifest.Unreadable(m.file.Name, err)
		}
		buffered[i] = &archive.BufferedFile{Name: m.name, Data: bytes.TrimPrefix(data, byteOrderMark)}
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(buffered); err != nil {
		return nil, fmt.Errorf("cannot pass on %s: %w", path.Dir(f.head.Name), err)
	}
	all := encoded.Bytes()
	return &content{encoded: all, digest: fmt.Sprintf("%x", sha256.Sum256(all)), asksForAPIs: bytes.Contains(all, []byte("APIVersions"))}, nil
}
