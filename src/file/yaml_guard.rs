//! A layer between the YAML parser and our types, which words their errors and counts depth.
//!
//! The parser's error is opaque: it keeps a text and a place. So a fault is worded where serde
//! still knows its type. [`Guard`] wraps each thing that passes between parser and type, so that
//! the type raises a [`Worded`] error wherever it would raise the parser's. All else is passed on.

use std::cell::Cell;
use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Unexpected, VariantAccess, Visitor,
};

use crate::error::suggestion;

/// Below the parser's own limit of 128, whose error could be known only by its text.
pub(super) const MOST_DEPTH: usize = 100;

/// How many lists and mappings are open. After an error, it stays as it was there.
#[derive(Default)]
pub(super) struct Depth(Cell<usize>);

impl Depth {
    pub fn is_inside(&self) -> bool {
        self.0.get() > 0
    }

    pub fn is_too_deep(&self) -> bool {
        self.0.get() > MOST_DEPTH
    }

    fn one_deeper<T, E: de::Error>(&self, read: impl FnOnce() -> Result<T, Worded<E>>) -> Result<T, E> {
        let outside = self.0.replace(self.0.get() + 1);
        if self.is_too_deep() {
            return Err(E::custom("nested too deeply"));
        }
        let value = read().map_err(|worded| worded.0)?;
        self.0.set(outside);
        Ok(value)
    }
}

/// The parser's error, made with our words: a YAML file has keys, and not fields.
#[derive(Debug)]
pub(super) struct Worded<E>(pub E);

impl<E: fmt::Display> fmt::Display for Worded<E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<E: de::Error> std::error::Error for Worded<E> {}

impl<E: de::Error> de::Error for Worded<E> {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Worded(E::custom(message))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        let expected = match known {
            [] => "none".to_owned(),
            [only] => format!("`{only}`"),
            [one, other] => format!("`{one}` or `{other}`"),
            _ => format!("one of `{}`", known.join("`, `")),
        };
        Self::custom(format!(
            "unknown key `{key}`, expected {expected}{}",
            suggestion(key, known.iter().copied())
        ))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format!("missing key `{key}`"))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::custom(format!("duplicate key `{key}`"))
    }
}

/// A deserializer, a visitor, a seed, or the entries of a list or mapping, under guard.
pub(super) struct Guard<'d, T> {
    inner: T,
    depth: &'d Depth,
}

impl<'d, T> Guard<'d, T> {
    pub fn new(inner: T, depth: &'d Depth) -> Self {
        Guard { inner, depth }
    }
}

/// A visitor of an unsigned integer, which does not call it by its name in Rust.
struct Whole<V>(V);

impl<'de, V: Visitor<'de>> Visitor<'de> for Whole<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number, without quotes")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<V::Value, E> {
        let too_large = |_: E| E::invalid_value(Unexpected::Unsigned(number), &"a smaller number");
        self.0.visit_u64(number).map_err(too_large)
    }
}

/// Methods that pass their arguments on, and their visitor under guard.
macro_rules! guard_visitor {
    ($($method:ident($($argument:ident: $kind:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $kind,)* visitor: V) -> Result<V::Value, Self::Error> {
            self.inner.$method($($argument,)* Guard::new(visitor, self.depth)).map_err(Worded)
        }
    )*};
}

macro_rules! ask_for_whole {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
            self.inner.$method(Whole(visitor)).map_err(Worded)
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Guard<'_, D> {
    type Error = Worded<D::Error>;

    ask_for_whole!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    guard_visitor! {
        deserialize_any() deserialize_ignored_any() deserialize_bool() deserialize_u128()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_f32() deserialize_f64() deserialize_char() deserialize_str() deserialize_string()
        deserialize_bytes() deserialize_byte_buf() deserialize_identifier() deserialize_option()
        deserialize_unit() deserialize_seq() deserialize_map()
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple(length: usize)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_struct(name: &'static str, keys: Names)
        deserialize_enum(name: &'static str, variants: Names)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($($value:ident: $kind:ty)?))*) => {$(
        fn $method<E: de::Error>(self, $($value: $kind)?) -> Result<V::Value, E> {
            self.inner.$method($($value)?).map_err(|worded: Worded<E>| worded.0)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Guard<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.inner.expecting(f)
    }

    visit_scalars! {
        visit_unit() visit_none() visit_bool(value: bool) visit_f64(value: f64)
        visit_i64(value: i64) visit_i128(value: i128) visit_u64(value: u64) visit_u128(value: u128)
        visit_str(value: &str) visit_borrowed_str(value: &'de str)
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(Guard::new(value, self.depth)).map_err(|worded| worded.0)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_newtype_struct(Guard::new(value, self.depth)).map_err(|worded| worded.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.depth.one_deeper(|| self.inner.visit_seq(Guard::new(items, self.depth)))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.depth.one_deeper(|| self.inner.visit_map(Guard::new(entries, self.depth)))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<V::Value, A::Error> {
        self.inner.visit_enum(Guard::new(tagged, self.depth)).map_err(|worded| worded.0)
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Guard<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(Guard::new(value, self.depth)).map_err(|worded| worded.0)
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Guard<'_, A> {
    type Error = Worded<A::Error>;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Self::Error> {
        self.inner.next_element_seed(Guard::new(seed, self.depth)).map_err(Worded)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Guard<'_, A> {
    type Error = Worded<A::Error>;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Self::Error> {
        self.inner.next_key_seed(Guard::new(seed, self.depth)).map_err(Worded)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Self::Error> {
        self.inner.next_value_seed(Guard::new(seed, self.depth)).map_err(Worded)
    }
}

impl<'de, 'd, A: EnumAccess<'de>> EnumAccess<'de> for Guard<'d, A> {
    type Error = Worded<A::Error>;
    type Variant = Guard<'d, A::Variant>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), Self::Error> {
        let (tag, contents) = self.inner.variant_seed(seed).map_err(Worded)?;
        Ok((tag, Guard::new(contents, self.depth)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for Guard<'_, A> {
    type Error = Worded<A::Error>;

    fn unit_variant(self) -> Result<(), Self::Error> {
        self.inner.unit_variant().map_err(Worded)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Self::Error> {
        self.inner.newtype_variant_seed(Guard::new(seed, self.depth)).map_err(Worded)
    }

    guard_visitor!(tuple_variant(length: usize) struct_variant(keys: Names));
}
