package store

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (f *fetch) getChart(ctx context.Context) error {
	arguments, err := f.chartArguments(ctx)
	if err != nil {
		return err
	}
	if _, err := f.run(ctx, "helm", append([]string{"pull", "--destination=" + f.scratch.Name()}, arguments...)...); err != nil {
		return err
	}
	if err := f.unpackChart(); err != nil {
		return err
	}
	metadata, err := f.content.ReadFile("Chart.yaml")
	if err != nil {
		return errors.New("what arrived is no chart")
	}
	// A tag or digest, or a version that the chart itself spells otherwise, is kept under the name that was asked for.
	f.record.Revision = manifest.TextFile("", metadata).Whole().Value().Get("version").Text()
	if len(fitting(f.remote, []string{f.record.Revision})) == 0 {
		f.record.Revision = revisionOf(f.remote)
	}
	return nil
}

func (f *fetch) chartArguments(ctx context.Context) ([]string, error) {
	version := "--version=" + f.remote.Version
	if strings.HasPrefix(f.address, "oci://") {
		var arguments []string
		if f.PlainHTTP {
			arguments = append(arguments, "--plain-http")
		}
		chart := strings.TrimSuffix(f.address, "/") + "/" + f.remote.Chart
		switch {
		case digest().MatchString(f.remote.Version):
			return append(arguments, "--", chart+"@"+f.remote.Version), nil
		case rangeOf(f.remote) == nil:
			return append(arguments, "--", chart+":"+f.remote.Version), nil
		}
		return append(arguments, version, "--", chart), nil
	}
	// Only a repository that is asked for by its name gets the credentials of helm repo add.
	name := f.addedRepository(ctx)
	if name == "" {
		return []string{version, "--repo=" + f.address, "--", f.remote.Chart}, nil
	}
	err := f.updated.Get(name, func() error {
		_, err := f.run(ctx, "helm", "repo", "update", "--", name)
		return err
	})
	return []string{version, "--", name + "/" + f.remote.Chart}, err
}

// addedRepository returns the name under which the user has added the chart's repository to helm, or "".
func (f *fetch) addedRepository(ctx context.Context) string {
	f.listAdded.Do(func() {
		listed, _ := f.run(ctx, "helm", "repo", "list", "--output=json") // it fails if there is none
		_ = json.Unmarshal([]byte(listed), &f.added)
	})
	for _, repository := range f.added {
		if render.NormalURL(repository.URL) == render.NormalURL(f.address) {
			return repository.Name
		}
	}
	return ""
}

func (f *fetch) unpackChart() error {
	items, err := fs.ReadDir(f.scratch.FS(), ".")
	for _, item := range items {
		if !item.Type().IsRegular() {
			continue
		}
		file, err := f.scratch.Open(item.Name())
		if err != nil {
			return err
		}
		defer file.Close()
		archive, err := gzip.NewReader(file)
		if err != nil {
			return errors.New("what arrived is no chart")
		}
		return unpack(archive, f.content)
	}
	return errors.Join(err, errors.New("helm wrote no archive"))
}
