//! Internal to inarow: the wire protocol and its client.
