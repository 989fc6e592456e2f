// The keys of each part of a build. A test holds the JSON Schema to these.

export const BUILD_KEYS = ["from", "open", "team", "where", "cost", "maxCost", "prices"] as const;

export const TEAM_KEYS = ["size", "copies", "where", "ordered"] as const;

export const OPEN_KEYS = ["range", "step", "size", "copies", "of", "add", "remove"] as const;
