package argocd

import (
	"path/filepath"

	"github.com/replicalint/replicalint/loader/manifest"
)

// repositories is an appset.Repositories that notes what is read.
type repositories struct {
	*applicationSet
	listing func(root string) *listing
	read    []*manifest.File
}

func (r *repositories) find(remote manifest.Remote) (*listing, error) {
	found, problem := r.inputs.Find(remote, r.from, func() manifest.Location { return manifest.Location{} })
	if problem != nil {
		return &listing{}, problem
	}
	return r.listing(found.Folder), nil
}

func (r *repositories) Folders(remote manifest.Remote, pattern string) ([]string, error) {
	in, err := r.find(remote)
	return in.folders(pattern), err
}

func (r *repositories) Files(remote manifest.Remote, pathspec string) ([]string, error) {
	in, err := r.find(remote)
	return in.files(pathspec), err
}

func (r *repositories) Read(remote manifest.Remote, name string) ([]byte, error) {
	in, err := r.find(remote)
	if err != nil {
		return nil, err
	}
	file := r.inputs.File(filepath.Join(in.root, filepath.FromSlash(name)), r.from)
	r.read = append(r.read, file)
	err = file.Read()
	return file.Text, err
}
