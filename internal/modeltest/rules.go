package modeltest

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	toolName   = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
	callID     = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)
	imageTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}
)

// A reading gathers a request's view and its breaches, under the rules that
// both providers have.
type reading struct {
	Request
	breaches []error
	ids      []string
	open     []string // calls without a result yet
}

func (r *reading) require(ok bool, format string, args ...any) {
	if !ok {
		r.breaches = append(r.breaches, fmt.Errorf(format, args...))
	}
}

func (r *reading) text(s string) {
	r.require(strings.TrimSpace(s) != "", "a text is blank")
	r.Text += s + "\n"
}

func (r *reading) attachment(mediaType, encoded string, allowed ...string) {
	data, err := base64.StdEncoding.DecodeString(encoded)
	r.require(err == nil && len(data) > 0, "an attachment is empty, or not in base64")
	r.require(slices.Contains(allowed, mediaType), "an attachment of this kind cannot be %q", mediaType)
	r.Attachments = append(r.Attachments, Attachment{mediaType, data})
}

func (r *reading) tool(name string, parameters object) {
	r.require(toolName.MatchString(name) && !slices.Contains(r.Tools, name), "the tool name %q is bad or repeated", name)
	r.require(parameters["type"] == "object" && parameters["properties"] != nil, "the parameters of %s are no object with properties", name)
	r.Tools = append(r.Tools, name)
	if name == "submit_outputs" {
		r.Schema = parameters
	}
}

func (r *reading) call(id, name string, arguments object) {
	r.require(callID.MatchString(id) && !slices.Contains(r.ids, id), "the call id %q is bad or repeated", id)
	r.require(toolName.MatchString(name), "a call has the bad name %q", name)
	r.require(arguments != nil, "the arguments of %s are no JSON object", id)
	r.require(len(r.Tools) > 0, "a call, but no tools")
	r.ids, r.open = append(r.ids, id), append(r.open, id)
}

func (r *reading) result(result Result) {
	r.require(slices.Contains(r.open, result.ID), "the result %q answers no open call", result.ID)
	r.open = slices.DeleteFunc(r.open, func(id string) bool { return id == result.ID })
	r.text(result.Text)
	r.Results = append(r.Results, result)
}

func (r *reading) allAnswered() {
	r.require(len(r.open) == 0, "the calls %q have no result", r.open)
}

func (r *reading) finish(maxTemperature float64) (Request, error) {
	r.allAnswered()
	r.require(r.Model != "", "no model")
	r.require(r.MaxTokens > 0, "no limit on output tokens")
	r.require(r.Temperature == nil || *r.Temperature >= 0 && *r.Temperature <= maxTemperature, "the temperature is out of range")
	r.require(r.TopP == nil || *r.TopP >= 0 && *r.TopP <= 1, "top_p is out of range")
	return r.Request, errors.Join(r.breaches...)
}

// strictSchema applies a strict mode's rules: every value typed, every object
// closed, and none of the keywords that the provider refuses.
func (r *reading) strictSchema(value any, allRequired bool, refused ...string) {
	schema, _ := value.(object)
	r.require(schema["type"] != nil || schema["anyOf"] != nil || schema["$ref"] != nil, "a strict schema has no type")
	for _, keyword := range refused {
		r.require(schema[keyword] == nil, "a strict schema has %s", keyword)
	}
	switch schema["type"] {
	case "array":
		r.strictSchema(schema["items"], allRequired, refused...)
	case "object":
		r.require(schema["additionalProperties"] == false, "a strict schema has an open object")
		properties, _ := schema["properties"].(object)
		required, _ := schema["required"].([]any)
		for name, property := range properties {
			r.require(!allRequired || slices.Contains(required, any(name)), "a strict schema has the optional property %s", name)
			r.strictSchema(property, allRequired, refused...)
		}
	}
}
