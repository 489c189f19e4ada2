//! Parts of a page that are drawn again only when their data changes.
//! One Yew component serves them all, as each further one adds kilobytes to the download.

use std::any::Any;

use yew::prelude::*;

use super::stencil::{Spot, Stencil};

pub trait Piece: PartialEq + Sized + 'static {
    fn draw(&self) -> Html;

    fn show(self) -> Html {
        remembered(Box::new(self))
    }
}

/// A stencil as a piece, in a spot that lasts while the piece does.
pub fn stencilled(stencil: impl Stencil) -> Html {
    remembered(Box::new(Stencilled(stencil)))
}

#[derive(PartialEq)]
struct Stencilled<S>(S);

trait AnyPiece: Any {
    fn draw(&self, spot: &Spot) -> Html;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Piece> AnyPiece for P {
    fn draw(&self, _: &Spot) -> Html {
        Piece::draw(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<S: Stencil> AnyPiece for Stencilled<S> {
    fn draw(&self, spot: &Spot) -> Html {
        spot.fill(self.0.clone());
        spot.html()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

fn remembered(piece: Box<dyn AnyPiece>) -> Html {
    html! { <Remembered {piece} /> }
}

#[derive(Properties)]
struct Props {
    piece: Box<dyn AnyPiece>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.piece.equals(&*other.piece)
    }
}

struct Remembered(Spot);

impl Component for Remembered {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(Spot::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().piece.draw(&self.0)
    }
}
