package render

import (
	"testing"
	"testing/fstest"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

func TestWhereAGitSourceIs(t *testing.T) {
	disk := files.Memory(fstest.MapFS{
		".git/config": {Data: []byte("[remote \"origin\"]\nurl = git@git.example.com:Shop/fleet.git\n")}, "vendor/tools/a.yaml": {},
	})
	in := &Inputs{Files: disk, Mappings: []Mapping{{URL: "https://git.example.com/shop/tools", Folder: disk.Abs("vendor/tools")}}}
	for url, want := range map[string]string{
		"https://git.example.com/shop/fleet": ".", "ssh://git@git.example.com:22/shop/fleet.git/": ".", "git@git.example.com/shop/fleet": ".",
		".": ".", "file://" + disk.Abs("vendor/tools"): "vendor/tools", "git@git.example.com:shop/tools.git": "vendor/tools",
		"https://git.example.com/shop/fleet-2": "", "https://git.example.com:8443/shop/fleet": "", "../fleet": "", "file:///": "",
	} {
		remote := manifest.Remote{Kind: manifest.GitRemote, URL: url}
		source, problem := in.Find(remote, manifest.FileAt(disk, "app.yaml"), func() manifest.Location { return manifest.Location{} })
		if (want == "") != (problem != nil) || (want != "" && source.Folder != disk.Abs(want)) {
			t.Errorf("%s: got %q, %v; want %q", url, source.Folder, problem, want)
		}
	}
}

func TestAShownURLHasNoSecret(t *testing.T) {
	for url, want := range map[string]string{
		"https://user:word@example.com/a?token=1": "https://example.com/a", "https://token@example.com/a": "https://example.com/a",
		"ssh://git:word@example.com/a": "ssh://git@example.com/a", "git@example.com:a/b": "git@example.com:a/b",
	} {
		if got := ShownURL(url); got != want {
			t.Errorf("%s became %s", url, got)
		}
	}
}
