package kustomize

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

var kustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// kustomization is what one kustomization file refers to. It is read leniently: kustomize itself judges it.
type kustomization struct {
	renderer *Renderer
	file     *manifest.File
	spec     manifest.Field
	// unparsed is why the file, or a patch written in it, does not parse.
	unparsed *manifest.Problem

	resources, components []member
	// plugins are the folders that hold its generators and transformers.
	plugins []member
	edits   []*edit
	// manifests are the files it reads that hold objects or patches; data are the others.
	manifests, data []*manifest.File
	missing         []manifest.Field

	used  bool
	once  sync.Once
	built *build
}

// member is an entry of a list of resources: a file, or a folder's kustomization.
type member struct {
	file  *manifest.File
	child *kustomization
}

func isKustomizationName(path string) bool {
	return slices.Contains(kustomizationNames, filepath.Base(path))
}

// link ties the members to their kustomizations, once all are read.
func (k *kustomization) link() {
	for _, members := range [][]member{k.resources, k.components, k.plugins} {
		for i, member := range members {
			if child := k.renderer.byFile[member.file]; child != nil {
				members[i].child, child.used = child, true
			} else {
				k.manifests = append(k.manifests, member.file)
			}
		}
	}
	for _, edit := range k.edits {
		if edit.patchFile != nil {
			edit.patchFile.MarkPatch()
			k.manifests = append(k.manifests, edit.patchFile)
		}
	}
}

func (k *kustomization) isComponent() bool { return k.spec.Get("kind").Is("Component") }

func (k *kustomization) members() []member {
	return slices.Concat(k.resources, k.components, k.plugins)
}

func (k *kustomization) folder() string { return filepath.Dir(k.file.Path) }

// read returns nil for a file that only shares the name, as a Flux Kustomization often does.
func (r *Renderer) read(file *manifest.File) *kustomization {
	if file.Read() != nil {
		return nil
	}
	k := &kustomization{renderer: r, file: file}
	k.spec, k.unparsed = file.Whole().Decode()
	if group := manifest.NewGroupKind(k.spec.Get("apiVersion").Text(), "").Group; group != "" && group != "kustomize.config.k8s.io" && k.spec.Has("spec") {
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

func (k *kustomization) addData(entry manifest.Field, name string) *manifest.File {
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
func (k *kustomization) follow(entry manifest.Field, name string) *manifest.File {
	if name == "" || isRemote(name) || strings.Contains(name, "\n") {
		return nil
	}
	inputs, path := k.renderer.inputs, k.pathOf(name)
	candidates := []string{path}
	if inputs.Files.IsFolder(path) {
		candidates, path = nil, inputs.Files.Resolve(path)
		for _, name := range kustomizationNames {
			candidates = append(candidates, filepath.Join(path, name))
		}
	}
	if i := slices.IndexFunc(candidates, inputs.Files.IsFile); i >= 0 {
		return inputs.File(candidates[i], k.file)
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
var remoteEntry = manifest.Pattern(`(?i)^(git::|[a-z][a-z0-9+.-]*://|[a-z][a-z0-9-]*@|github\.com[/:])`)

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
