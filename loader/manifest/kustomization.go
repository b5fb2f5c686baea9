package manifest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
)

var kustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// kustomization is what one kustomization file refers to. It is read leniently: kustomize itself judges it.
type kustomization struct {
	graph    *graph
	file     *File
	document *document
	spec     Value
	// decodeErr is why the file, or a patch written in it, does not parse.
	decodeErr error

	resources, components []member
	// plugins are the folders that hold its generators and transformers.
	plugins []member
	edits   []*edit
	// manifests are the files it reads that hold objects or patches; data are the others.
	manifests, data []*File
	missing         []Value

	used  bool
	once  sync.Once
	built *build
}

// member is an entry of a list of resources: a file, or a folder's kustomization.
type member struct {
	file  *File
	child *kustomization
}

// graph holds every kustomization that the inputs lead to.
type graph struct {
	*inventory
	all       []*kustomization
	byFile    map[*File]*kustomization
	resources parallel.Memo[*File, []*document]
}

func newGraph(files *inventory) *graph {
	g := &graph{inventory: files, byFile: map[*File]*kustomization{}}
	for level := files.filesCalled(kustomizationNames...); len(level) > 0; {
		read := make([]*kustomization, len(level))
		parallel.Indexes(context.TODO(), len(level), func(i int) { read[i] = g.read(level[i]) })
		for i, k := range read {
			g.byFile[level[i]] = k
		}
		level = nil
		for _, k := range slices.DeleteFunc(read, func(k *kustomization) bool { return k == nil }) {
			g.all = append(g.all, k)
			for _, member := range k.members() {
				if _, known := g.byFile[member.file]; !known && isKustomizationName(member.file.Path) {
					level = append(level, member.file)
				}
			}
		}
		level = distinct(level)
	}
	g.link()
	return g
}

func isKustomizationName(path string) bool {
	return slices.Contains(kustomizationNames, filepath.Base(path))
}

func (g *graph) link() {
	for _, k := range g.all {
		for _, members := range [][]member{k.resources, k.components, k.plugins} {
			for i, member := range members {
				if child := g.byFile[member.file]; child != nil {
					members[i].child, child.used = child, true
				} else {
					k.manifests = append(k.manifests, member.file)
				}
			}
		}
		for _, edit := range k.edits {
			if edit.patchFile != nil {
				edit.patchFile.patch = true
				k.manifests = append(k.manifests, edit.patchFile)
			}
		}
	}
}

func (k *kustomization) members() []member {
	return slices.Concat(k.resources, k.components, k.plugins)
}

func (k *kustomization) folder() string { return filepath.Dir(k.file.Path) }

// read returns nil for a file that only shares the name, as a Flux Kustomization often does.
func (g *graph) read(file *File) *kustomization {
	if file.read() != nil {
		return nil
	}
	k := &kustomization{graph: g, file: file, document: wholeOf(file)}
	result, err := k.document.decode()
	k.spec, k.decodeErr = Value{raw: result.raw}, err
	if group := NewGroupKind(k.spec.Get("apiVersion").Text(), "").Group; group != "" && group != "kustomize.config.k8s.io" && k.spec.Has("spec") {
		return nil
	}
	k.resources = k.membersAt("resources", "bases")
	k.components = k.membersAt("components")
	k.plugins = k.membersAt("generators", "transformers", "validators")
	k.readEdits()
	for _, field := range []string{"configurations", "crds"} {
		for _, entry := range k.spec.Get(field).Items() {
			k.addData(entry, entry.Text())
		}
	}
	for _, field := range []string{"configMapGenerator", "secretGenerator"} {
		for _, generator := range k.spec.Get(field).Items() {
			for _, list := range []string{"files", "envs"} {
				for _, source := range generator.Get(list).Items() {
					k.addData(source, source.Text()[strings.IndexByte(source.Text(), '=')+1:])
				}
			}
		}
	}
	return k
}

func (k *kustomization) addData(entry Value, name string) *File {
	file := k.follow(entry, name)
	if file != nil {
		k.data = append(k.data, file)
	}
	return file
}

func (k *kustomization) membersAt(fields ...string) (members []member) {
	for _, field := range fields {
		for _, entry := range k.spec.Get(field).Items() {
			if file := k.follow(entry, entry.Text()); file != nil {
				members = append(members, member{file: file})
			}
		}
	}
	return members
}

// follow returns the local file that an entry names; for a folder, its kustomization.
func (k *kustomization) follow(entry Value, name string) *File {
	if name == "" || isRemote(name) || strings.Contains(name, "\n") {
		return nil
	}
	path := k.pathOf(name)
	candidates := []string{path}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		candidates, path = nil, Resolve(path)
		for _, name := range kustomizationNames {
			candidates = append(candidates, filepath.Join(path, name))
		}
	}
	if i := slices.IndexFunc(candidates, isRegular); i >= 0 {
		return k.graph.reach(candidates[i], k.file)
	}
	k.missing = append(k.missing, entry)
	return nil
}

func (k *kustomization) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(k.folder(), name)
}

// The forms that kustomize hands to git or fetches, even where a local folder has that name.
var remoteEntry = pattern(`(?i)^(git::|[a-z][a-z0-9+.-]*://|[a-z][a-z0-9-]*@|github\.com[/:])`)

func isRemote(entry string) bool { return remoteEntry().MatchString(entry) }

// withBases returns k and every kustomization below it, each once.
func (k *kustomization) withBases() []*kustomization {
	all, seen := []*kustomization{k}, map[*kustomization]bool{k: true}
	for i := 0; i < len(all); i++ {
		for _, member := range all[i].members() {
			if child := member.child; child != nil && !seen[child] {
				seen[child] = true
				all = append(all, child)
			}
		}
	}
	return all
}

// units returns a unit for each root: a kustomization that no other uses and that is no component.
func (g *graph) units() (units []*unit) {
	covered := map[*kustomization]bool{}
	// The second round finds cycles, all of whose members are used.
	for _, mayBeUsed := range []bool{false, true} {
		for _, k := range g.all {
			if covered[k] || (k.used && !mayBeUsed) {
				continue
			}
			closure := k.withBases()
			for _, below := range closure {
				covered[below] = true
			}
			if !k.spec.Get("kind").Is("Component") {
				units = append(units, k.unit(closure))
			}
		}
	}
	return units
}

func (k *kustomization) unit(closure []*kustomization) *unit {
	var sources, manifests []*File
	var edits []*edit
	for _, below := range closure {
		sources = append(append(append(sources, below.file), below.manifests...), below.data...)
		manifests, edits = append(manifests, below.manifests...), append(edits, below.edits...)
	}
	u := newUnit(KustomizeScope, k.file, distinct(sources), distinct(manifests))
	u.edits = edits
	u.produce = func(output *File) ([]*document, *failure) { return k.render(output, u) }
	return u
}
